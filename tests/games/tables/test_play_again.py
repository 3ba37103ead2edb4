import pytest
from django.urls import reverse

from games.queens.rules import PRESETS
from games.queens_table.kind import QUEENS
from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat, start_game
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for, set_plan
from tests.factories import ClassroomFactory

SUMS = Plan((Level(Operation.ADD, within=10),))
SEVENS = Plan((Level(Operation.MUL, tables=(7,)),))
EIGHTS = Plan((Level(Operation.MUL, tables=(8,)),))


@pytest.fixture
def school(child):
    classroom = ClassroomFactory(children=[child])
    set_plan(child, SUMS)
    set_plan(child, SEVENS, classroom)
    return classroom


def finished(child, plan):
    table = start_game(
        QUEENS, PRESETS["practice"], [child_seat(child, plan=plan), bot_seat("buddy")]
    )
    host_controls.call_time(table, at_once=True)
    return table.game


def plan_in_rematch(client, game):
    client.post(reverse("table_again", args=[game.pk]))
    game.refresh_from_db()
    return game.rematch.seats.get(number=0).plan


def test_a_game_at_school_is_followed_by_one_on_the_classs_plan(ada, child, school):
    assert plan_in_rematch(ada, finished(child, plan_for(child, school))) == SEVENS


def test_a_game_at_home_is_followed_by_one_on_the_home_plan_as_it_now_is(ada, child, school):
    game = finished(child, plan_for(child))
    set_plan(child, EIGHTS)

    assert plan_in_rematch(ada, game) == EIGHTS
