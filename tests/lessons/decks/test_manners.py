from itertools import combinations
from re import findall

import pytest
from django.conf import settings

from lessons.decks import manners
from lessons.decks.manners import (
    NEIGHBOURHOODS,
    SOURCE_LANGUAGE,
    Topic,
    cards_of,
    gem_of,
    translated,
)

LANGUAGES = sorted(
    {code.partition("-")[0] for code, _name in settings.LANGUAGES}
    | {path.parent.name for path in manners.FOLDER.glob("*/*.txt")}
)
every_language = pytest.mark.parametrize("language", LANGUAGES)


def deck(language):
    return [card for topic in Topic for card in cards_of(topic, language)]


def texts(language):
    gems = {gem_of(each, language) for each in NEIGHBOURHOODS}
    return gems.union(*((card.question, *card.choices, card.reason) for card in deck(language)))


@every_language
def test_no_file_is_missing(language):
    assert {path.stem for path in (manners.FOLDER / language).glob("*.txt")} == {*Topic, "gems"}


@every_language
def test_the_decks_have_their_sizes(language):
    assert [len(cards_of(topic, language)) for topic in Topic] == [35] * 9 + [53]
    assert len({gem_of(each, language) for each in NEIGHBOURHOODS}) == 8


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != SOURCE_LANGUAGE])
def test_nothing_is_left_in_english(language):
    assert texts(language) & texts(SOURCE_LANGUAGE) == set()


@every_language
def test_no_question_repeats_even_nearly(language):
    words = {card.key: set(findall(r"\w+", card.question.lower())) for card in deck(language)}
    alike = [
        (a, b)
        for a, b in combinations(words, 2)
        if len(words[a] & words[b]) > 0.75 * len(words[a] | words[b])
    ]
    assert alike == []


@every_language
def test_every_card_has_three_short_choices_and_a_reason_of_its_own(language):
    cards = deck(language)
    for card in cards:
        assert len(set(card.choices)) == len(card.choices) == 3, card
        assert all(0 < len(choice) <= 45 for choice in card.choices), card
        assert card.question.endswith("?"), card
        assert card.reason.endswith("."), card
    assert len({card.reason for card in cards}) == len(cards)


@every_language
def test_length_does_not_give_the_right_choice_away(language):
    cards = deck(language)
    for extreme in (max, min):
        tells = sum(len(card.answer) == extreme(map(len, card.choices)) for card in cards)
        assert 0.2 <= tells / len(cards) <= 0.45


def test_spanish_opens_each_question_and_exclamation_that_it_closes():
    for text in texts("es"):
        assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


def test_a_card_is_the_same_card_in_spanish():
    card = translated(cards_of(Topic.HOME)[0], "es-mx")
    assert (card.key, card.answer) == ("home-1", "Llamo y espero")


def test_a_translation_is_a_folder_and_what_it_lacks_stays_english(tmp_path, monkeypatch):
    (tmp_path / "en").symlink_to(manners.FOLDER / "en")
    (tmp_path / "zz").mkdir()
    (tmp_path / "zz" / "home.txt").write_text("Toc? | Oui | Non | Bof | Voilà.", encoding="utf-8")
    monkeypatch.setattr(manners, "FOLDER", tmp_path)
    home, school = cards_of(Topic.HOME)[0], cards_of(Topic.SCHOOL)[0]
    assert translated(home, "zz-fr").choices == ("Oui", "Non", "Bof")
    assert translated(school, "zz-fr") == school
