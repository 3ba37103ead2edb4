"""The catalogues are sound. `scripts/translations --check` sees that they are complete."""

import ast
import gettext
import re
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import allauth
import django
import pytest
from django import forms
from django.utils import dateformat, translation

import sleepingqueens
from games.queens.queens import Queen
from games.queens_table.wording import queen_name
from games.teaparty_table.wording import topic_name
from lessons.decks.manners import Topic
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation
from lessons.maths.puzzles import Form, Puzzle
from lessons.questions.wording import spoken, story

CATALOGUES = sorted(Path(sleepingqueens.__file__).parent.glob("locale/*/LC_MESSAGES/django.po"))
each_catalogue = pytest.mark.parametrize("po", CATALOGUES, ids=lambda po: po.parts[-3])
# What a translation must carry over: placeholders, HTML tags and the signs that a setting swaps.
KEPT = re.compile(r"%\(\w+\)\w|%[%sd]|</?\w[^>]*>|[×÷]")


def entries(po):
    """Each entry but the header, as {"msgid": ..., "msgstr[0]": ...}."""
    for block in po.read_text(encoding="utf-8").split("\n\n"):
        fields = re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)
        entry = {name: ast.literal_eval(f"({quoted})") for name, quoted in fields}
        if entry["msgid"]:
            yield entry


def forms_of(entry):
    """(key in the compiled file, source, translation) for each form of an entry."""
    key = f"{entry['msgctxt']}\x04{entry['msgid']}" if "msgctxt" in entry else entry["msgid"]
    if "msgid_plural" not in entry:
        return [(key, entry["msgid"], entry["msgstr"])]
    texts = [text for name, text in entry.items() if name.startswith("msgstr")]
    return [((key, n), entry["msgid_plural"], text) for n, text in enumerate(texts)]


def translated(po):
    return [form for entry in entries(po) for form in forms_of(entry) if form[2]]


def compiled(mo):
    with mo.open("rb") as file:
        return {key: text for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


def marks(text):
    # A placeholder may be repeated ("de 5 en 5"), but nothing else may.
    found = KEPT.findall(text)
    return Counter({each: 1 if each.startswith("%(") else found.count(each) for each in found})


@pytest.fixture
def spanish():
    with translation.override("es"):
        yield


def test_every_language_on_offer_has_a_catalogue(settings):
    assert {po.parts[-3] for po in CATALOGUES} == dict(settings.LANGUAGES).keys() - {"en"}


@each_catalogue
def test_translations_keep_their_placeholders_tags_and_signs(po):
    assert [text for _, source, text in translated(po) if marks(text) != marks(source)] == []


@each_catalogue
def test_no_translation_can_break_out_of_an_attribute(po):
    # Templates do not escape a translated literal.
    def risky(text):
        return set(text) & set("\"'<>&")

    assert [text for _, source, text in translated(po) if risky(text) - risky(source)] == []


@each_catalogue
def test_the_compiled_file_says_what_the_catalogue_says(po):
    assert compiled(po.with_suffix(".mo")) == {key: text for key, _, text in translated(po)}


def test_spanish_opens_each_question_and_exclamation_that_it_closes():
    po = next(po for po in CATALOGUES if po.parts[-3] == "es")
    assert [
        text
        for _, _, text in translated(po)
        if (text.count("¿"), text.count("¡")) != (text.count("?"), text.count("!"))
    ] == []


def test_reworded_form_messages_are_still_the_ones_that_the_libraries_use():
    po = next(po for po in CATALOGUES if po.parts[-3] == "es")
    theirs = {}
    for locales in (Path(django.__file__).parent / "conf", Path(allauth.__file__).parent):
        theirs |= compiled(locales / "locale/es/LC_MESSAGES/django.mo")
    listed = ast.parse(po.parents[3].joinpath("web/form_messages.py").read_text(encoding="utf-8"))
    ours = [call.args[0].value for call in ast.walk(listed) if isinstance(call, ast.Call)]
    assert ours
    assert [text for text in ours if text not in theirs and (text, 0) not in theirs] == []


def test_forms_say_tu(spanish):
    with pytest.raises(forms.ValidationError, match="Escribe un número entero"):
        forms.IntegerField().clean("siete")


def test_the_sun_on_a_card_is_not_sunday(spanish):
    week = [dateformat.format(date(2026, 1, 5) + timedelta(n), "D").lower() for n in range(7)]
    assert week == ["lun", "mar", "mié", "jue", "vie", "sáb", "dom"]


def test_the_home_neighbourhood_is_not_the_home_page(spanish):
    assert (topic_name(Topic.HOME), translation.gettext("Home")) == ("Casa", "Inicio")


def test_every_queens_name_can_follow_la(spanish):
    assert all(queen_name(queen).startswith("Reina ") for queen in Queen)


@pytest.mark.parametrize(
    ("fact", "thing", "words"),
    [
        (
            Fact(Operation.SUB, 3, 1),
            "star",
            "El mago atrapa 3 estrellas. Luego se le escapa 1 estrella. ¿Cuántas quedan?",
        ),
        (
            Fact(Operation.MUL, 1, 4),
            "apple",
            "El cocinero hace 1 pastel. Cada pastel lleva 4 manzanas. "
            "¿Cuántas manzanas son en total?",
        ),
    ],
)
def test_word_problems_agree_in_number(spanish, fact, thing, words):
    assert story(Puzzle(fact), thing) == words


def test_a_missing_number_is_asked_aloud(spanish):
    puzzle = Puzzle(Fact(Operation.MUL, 7, 8), Form.MISSING)
    assert spoken(puzzle) == "¿7 por cuánto es igual a 56?"
