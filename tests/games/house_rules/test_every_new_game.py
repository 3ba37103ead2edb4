"""Whichever door a game is started by, it follows the house rules."""

import pytest
from django.urls import reverse

from games.classroom.members import members_of, plans_today
from games.house_rules.rows import ROW_KEYS, differing
from games.models import Game
from games.queens.rules import Rules
from games.tables import host_controls
from games.tables.table import load_table
from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from lessons.reports.knowledge import pupils_of
from sleepingqueens.accounts.access import family_of
from tests.cast import adult_client, child_client
from tests.games.house_rules.steps import choose as post_choice
from tests.games.house_rules.steps import saved
from tests.lessons.assignments.doing import set_work

SUB, MUL = Operation.SUB, Operation.MUL
BEDTIME = {"operations": (SUB,), "gentle": True, "goal_queens": 3, "tailored": True}
LOCKED = ("operations", "gentle", "goal")
SEVENS = Plan((Level(MUL, tables=(7,)),))


def choose(adult, circle=None, locked=LOCKED, **rules):
    """Goes past any warning about plans, as the adult would."""
    rule_set = saved(adult, **(rules or BEDTIME))
    circle = circle or family_of(adult)
    reply = post_choice(adult, circle, rule_set.key, locked)
    if reply.status_code == 200:
        reply = post_choice(adult, circle, rule_set.key, locked, seen=reply.context["seen"])
    assert reply.status_code == 302
    return rule_set


def newest():
    return load_table(Game.objects.latest("activity").pk)


def again(client):
    table = newest()
    host_controls.call_time(table, at_once=True)
    client.post(reverse("table_again", args=[table.game.pk]))
    assert newest().game != table.game
    return newest()


@pytest.fixture
def ada(child):
    child.school_year = 4
    child.save()
    set_plan(child, SEVENS)
    return child_client(child)


def play_now(client, child, game, now_choose):
    now_choose()
    client.post("/play-now/", {"operation": "own", "game": game})


def set_the_table(client, child, game, now_choose):
    now_choose()
    client.post("/tables/new/", {"seat": [child.pk, "buddy"], "game": game})


def waiting_room(client, child, game, now_choose):
    link = client.post("/tables/new/", {"seat": [child.pk, "open"], "game": game}).url
    now_choose()
    client.post(link + "start/")


def play_again(client, child, game, now_choose):
    client.post("/play-now/", {"operation": "mul", "game": game})
    now_choose()
    again(client)


def guided(client, child, game, now_choose):
    now_choose()
    client.post(reverse("first_game"))


def assignment(client, child, game, now_choose):
    now_choose()
    task = set_work(child.families.get(), [child], "games").tasks.get()
    client.post(reverse("play_assignment", args=[task.pk]), {"game": game})


DOORS = [play_now, set_the_table, waiting_room, play_again, assignment]


@pytest.mark.parametrize("door", [*DOORS, guided])
def test_every_door_deals_the_locked_rules_at_the_childs_automatic_level(ada, parent, child, door):
    door(ada, child, "queens", lambda: choose(parent, locked=ROW_KEYS))

    table = newest()
    assert differing(table.rules, Rules(**BEDTIME)) == []
    assert [seat.plan for seat in table.seats] == [Plan((Level(SUB, within=100),))] * 2


@pytest.mark.parametrize("door", DOORS)
def test_every_door_gives_tea_party_the_houses_maths(ada, parent, child, door):
    door(ada, child, "teaparty", lambda: choose(parent))

    assert newest().game.kind == "teaparty"
    assert newest().seats[0].plan == Plan((Level(SUB, within=100),))


@pytest.mark.parametrize("door", [*DOORS, guided])
def test_a_choice_reaches_every_door_without_a_lock_too(ada, parent, child, door):
    door(ada, child, "queens", lambda: choose(parent, locked=()))

    assert newest().seats[0].plan.operations == (SUB,)
    assert newest().rules.gentle


def test_play_again_keeps_what_a_child_was_free_to_change(ada, parent):
    choose(parent, locked=["gentle"])
    ada.post("/play-now/", {"operation": "div"})

    assert again(ada).rules.operations == again(ada).rules.operations == (Operation.DIV,)


def test_play_again_follows_the_usual_set_when_it_is_edited_or_deleted(ada, parent):
    rule_set = choose(parent, locked=())
    ada.post("/play-now/", {"operation": "own"})

    rule_set.rules = Rules(goal_queens=2)
    rule_set.save()
    assert again(ada).rules == Rules(goal_queens=2)
    rule_set.delete()
    assert again(ada).seats[0].plan == SEVENS


def test_an_adult_may_pass_the_locks_for_one_game_but_not_for_the_childs_next(parent, child):
    choose(parent, locked=["extra_queens"], gentle=True)
    device = adult_client(parent)
    many = {"extra_queens": "on", "goal_queens": 15, "seat": [child.pk, "open"]}
    device.post(device.post("/tables/new/", many).url + "start/")
    assert newest().rules.goal_queens == 15

    assert again(device).rules == Rules(gentle=True)


def test_play_again_keeps_tea_partys_deck(ada, parent):
    ada.post("/play-now/", {"operation": "own", "game": "teaparty", "deck": "manners"})
    choose(parent)

    assert again(ada).rules.deck == "manners"


@pytest.mark.parametrize("game", ["queens", "teaparty"])
def test_assigned_facts_are_dealt_whatever_maths_is_locked(ada, parent, child, game):
    choose(parent)
    facts = {child: [Fact.from_key("8+7")]}
    task = set_work(family_of(parent), [child], facts=facts).tasks.get()

    ada.post(reverse("play_assignment", args=[task.pk]), {"game": game})

    assert newest().seats[0].plan == Plan((Level(Operation.ADD, within=100),), (*facts[child],))


def test_an_operation_that_the_child_has_not_reached_starts_at_its_easiest(sibling):
    child_client(sibling).post("/play-now/", {"operation": "div"})

    assert newest().seats[0].plan == Plan((Level(Operation.DIV, tables=(2, 5, 10)),))


def test_a_session_starts_from_the_classs_maths_at_the_same_level(ada, teacher, classroom, child):
    choose(teacher, classroom)
    client, address = adult_client(teacher), reverse("session_new", args=[classroom.pk])
    form = client.get(address).context["form"]
    sent = {field.html_name: field.value() or "" for field in [*form, *form.maths]}

    client.post(address, sent)

    session = classroom.sessions.get()
    plans = plans_today(session, list(members_of(session)))
    assert plans[child.pk] == Plan((Level(SUB, within=100),))


def test_reports_judge_an_operation_outside_the_plan_at_the_level_it_was_dealt(ada, child):
    assert pupils_of([child])[0].level_met(SUB) == Level(SUB, within=100)
