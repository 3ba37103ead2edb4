import uuid
from xml.etree import ElementTree

import pytest
from django.test import Client
from django.urls import reverse

from games.castle.garden import GROWTH
from games.castle.rewards import REWARDS
from games.queens.queens import Queen
from games.queens.rules import Rules
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan, default_plan
from lessons.maths.mastery import FactState
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.models import Learner
from lessons.practice.plans import set_plan
from lessons.recording import record
from tests.cast import adult_client, child_client
from tests.factories import ActivityFactory
from tests.games.replays.finishing import finished_game
from tests.test_art import STATIC


def practise(child, fact):
    activity, text = ActivityFactory().pk, fact.equation.text
    outcome = Outcome.RIGHT
    record(child, activity, Source.BUILT, uuid.uuid4(), fact=fact, text=text, outcome=outcome)


def give_stars(child, stars):
    practise(child, Fact.of(Operation.ADD, 1, 2))
    Learner.objects.filter(pk=child.pk).update(stars=stars)


def visit(child, client=None):
    return (client or child_client(child)).get(reverse("castle", args=[child.pk]))


def test_every_queen_has_a_window_and_every_decoration_and_plant_is_drawn():
    assert sorted(each.picture for each in REWARDS if each.is_queen) == sorted(Queen)
    assert [each.stars for each in REWARDS] == sorted({each.stars for each in REWARDS})
    drawn = {each.get("id") for each in ElementTree.parse(STATIC / "art/castle.svg").iter()}
    assert {each.picture for each in REWARDS if not each.is_queen} <= drawn
    assert len({GROWTH[state][0] for state in FactState} & drawn) == len(FactState)


@pytest.mark.parametrize(
    ("stars", "awake", "decorations", "words"),
    [
        (0, 0, 0, "1 more star wakes her!"),
        (9, 2, 0, "1 more star to go!"),
        (10, 2, 2, "10 more stars wake her!"),
        (5000, 16, 12, "Every queen is awake!"),
    ],
)
def test_stars_wake_queens_and_bring_decorations(child, stars, awake, decorations, words):
    give_stars(child, stars)
    page = visit(child).text
    assert page.count('class="window awake"') == awake
    assert page.count('class="decoration"') == decorations
    assert words in page


def test_the_garden_holds_the_childs_plan_and_grows_with_practice(child):
    set_plan(child, Plan((Level(Operation.MUL, tables=(7,)), Level(Operation.ADD, within=100))))
    practise(child, Fact.of(Operation.MUL, 7, 8))
    beds = sorted(visit(child).context["beds"], key=lambda bed: bed.of_families)
    assert [len(bed.plants) for bed in beds] == [1, 2]
    assert [plant.label for plant in beds[0].plants if plant.picture != "seed"] == ["7 × 8"]


def test_each_child_on_a_tablet_has_their_own_stars_and_games(child, sibling):
    give_stars(sibling, 5)
    waiting = start_game(QUEENS, Rules(), [child_seat(child), bot_seat("buddy")]).game
    finished_game([child_seat(child, "tablet"), child_seat(sibling, "tablet")])
    tablet = child_client(child, sibling)
    hers, his = visit(child, tablet), visit(sibling, tablet)
    assert his.context["stars"] >= 5
    assert waiting.get_absolute_url() in hers.text
    assert waiting.get_absolute_url() not in his.text
    assert reverse("castle", args=[sibling.pk]) in hers.text
    for seat, page in enumerate([hers, his]):
        assert tablet.get(page.context["finished"][0].url).context["viewer"].seat == seat


def test_nobody_else_gets_in(child, sibling, other_parent):
    waiting_sibling = child_client(child, sibling, playing=[sibling])
    for client in Client(), waiting_sibling, adult_client(other_parent):
        assert visit(child, client).status_code == 404
    assert Client().get(reverse("castle")).url == reverse("home")


def test_the_garden_is_no_wall_of_seeds(child):
    set_plan(child, plan := default_plan([Operation.DIV]))
    assert len(visit(child).context["beds"][0].plants) == 3

    for fact in plan.facts[:30]:
        practise(child, fact)

    [bed] = visit(child).context["beds"]
    assert 8 <= len(bed.plants) <= 12
    assert "seed" not in {plant.picture for plant in bed.plants}
