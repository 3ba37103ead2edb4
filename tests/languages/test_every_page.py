import re
from zoneinfo import available_timezones

import pytest

from games.house_rules.models import RuleSet
from lessons.decks.models import OwnDeck
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from sleepingqueens.classes.models import Group
from tests.languages.pages import every_page
from tests.lessons.privacy.lives import answered

ZONES = {name.replace("_", " ") for name in available_timezones()}
# Names, addresses, codes, and words that the two languages share.
ALIKE = re.compile(
    r"Sleeping Queens|English|Español|\S+@\S+|http\S+|\b[A-Z0-9]{3,8}\b|\b(Oak|Owls|Ours)\b"
    r"|\b(Adalind|Benedikta|Casimira|Panda|Koala|Excel|xlsx|min|[Bb]ots?|Plan)\b"
    r"|\d (Feb|Mar|May|Jun|Jul|Sep|Oct|Nov)\b|(sleepingqueens|scripts/run)( \w+)?|--url|^/\w+/$"
    r"|^\S+[/\\]backups$"
)


@pytest.fixture(autouse=True)
def _some_practice(child, classroom):
    set_plan(child, default_plan(Operation))
    set_plan(child, default_plan(Operation), classroom)
    for fact in ("7x8", "56/7", "6x7", "3+4"):
        for right in (True, False, False, False):
            answered(child, fact, right=right)


def numbers_in(page):
    """Of each attribute that holds only numbers, the marks between them."""
    drawn = (each for each in page.attributes if re.fullmatch(r"[-\d.,\sMLHVZ%]+", each[1]))
    return [(name, re.sub(r"[-\d]", "", value)) for name, value in drawn]


def test_no_english_is_left_and_no_number_is_broken(world):
    english = every_page(world)
    spanish = every_page(world, HTTP_ACCEPT_LANGUAGE="es-MX,es;q=0.9")

    left = {
        words: route
        for route, page in spanish.items()
        for words in set(page.words) & set(english[route].words) - ZONES
        if re.search(r"[A-Za-z]{3}", ALIKE.sub("", words))
    }
    assert not left, "\n".join(f"{route}: {words}" for words, route in left.items())
    for route, page in spanish.items():
        assert numbers_in(page) == numbers_in(english[route]), route
        assert '<html lang="en"' not in page.html, route


def test_the_chosen_signs_are_everywhere_but_in_what_people_typed(world):
    for circle in [*Family.objects.all(), *Classroom.objects.all()]:
        circle.signs = "·:"
        circle.save()
    typed = "a × b ÷ c"
    for model, field in [(Adult, "name"), (Child, "display_name"), (OwnDeck, "title")]:
        model.objects.update(**{field: typed})
    for model in (Classroom, Group, RuleSet):
        model.objects.update(name=typed)

    pages = every_page(world)

    theirs = {
        route: page for route, page in pages.items() if not route.endswith(("guest", "admin"))
    }
    words = {each: route for route, page in theirs.items() for each in page.words}
    # The settings pages offer every pair of signs.
    ours = {re.sub(rf"{typed}|7 . 8 = 56, 56 . 7 = 8", "", each): words[each] for each in words}
    assert {each: route for each, route in ours.items() if re.search("[×÷]", each)} == {}
    assert {each: route for each, route in words.items() if "a · b" in each} == {}
    assert any(typed in each for each in words)
    assert any(re.search(r"\d · \d", each) for each in words)
