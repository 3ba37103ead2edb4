from random import Random

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from games.demo.pupils import Mind
from games.demo.sittings import Sitting
from games.models import Game, Who
from games.tables import host_controls
from games.tables.kinds import KINDS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from lessons.assignments.progress import standings
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.maths.levels import Level, Plan
from lessons.maths.mistakes import Mistake
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for, set_plan
from tests.cast import adult_client, child_client
from tests.lessons.assignments.doing import set_work, standing

AT_HOME = Plan((Level(Operation.ADD, within=10),))
AT_SCHOOL = Plan((Level(Operation.ADD, within=20), Level(Operation.MUL, tables=(7,))))


def tap(client, assignment, game="queens"):
    return client.post(reverse("play_assignment", args=[assignment.tasks.get().pk]), {"game": game})


def plan_after_tapping(child, assignment):
    tap(child_client(child), assignment)
    return child.seats.get(game__activity=assignment.tasks.get().activity).plan


def test_each_circles_assignment_follows_its_own_plan(parent, classroom, child):
    set_plan(child, AT_HOME)
    set_plan(child, AT_SCHOOL, classroom)
    assert plan_after_tapping(child, set_work(classroom, [child])) == AT_SCHOOL
    assert plan_after_tapping(child, set_work(parent.families.get(), [child])) == AT_HOME
    assert plan_for(child) == AT_HOME


@pytest.mark.parametrize("game", KINDS)
def test_its_facts_or_level_shape_the_game(classroom, child, game):
    set_plan(child, AT_SCHOOL, classroom)
    fact, level = Fact.from_key("7x8"), Level(Operation.DIV, tables=(3,))
    weak = set_work(classroom, [child], facts={child: [fact]}, game=game)
    assert plan_after_tapping(child, weak) == Plan(AT_SCHOOL.levels[1:], (fact,))
    learn = set_work(classroom, [child], "level", level=level, game=game)
    assert plan_after_tapping(child, learn) == Plan((level,))


@pytest.mark.parametrize("game", KINDS)
def test_a_family_within_100_is_asked_in_the_game(classroom, child, game):
    set_plan(child, AT_HOME, classroom)
    wanted = {child: [FactFamily.from_key("add:regrouping")]}
    assignment = set_work(classroom, [child], number=3, facts=wanted, game=game)
    minds = {child.pk: Mind(1, 7, Mistake.NEIGHBOUR, Random(1))}
    with time_machine.travel(timezone.now()) as clock:
        # The deal is not seeded, and a game can be short.
        while not standing(child).done_at and Game.objects.count() < 5:
            tap(child_client(child), assignment)
            table = load_table(Game.objects.get(finished_at=None).pk)
            Sitting(table, minds, clock, Random(1)).play()
        assert standing(child).done_at


def test_a_second_tap_goes_back_to_the_game_until_it_is_over(classroom, child):
    assignment, client = set_work(classroom, [child]), child_client(child)
    first = tap(client, assignment).url
    assert tap(client, assignment).url == first
    assert client.get(first).status_code == 200
    host_controls.call_time(load_table(Game.objects.get().pk), at_once=True)
    assert tap(client, assignment).url != first


@pytest.mark.parametrize("game", KINDS)
def test_the_adults_choice_of_game_beats_the_childs(teacher, classroom, child, game):
    form = {"who": "class", "goal": "games", "games": 2, "game": game, "due": timezone.localdate()}
    adult_client(teacher).post(reverse("class_assignments", args=[classroom.pk]), form)
    client = child_client(child)
    assert f"Play 2 games of {KINDS[game].title}" in client.get("/play/").text
    for wish in KINDS:
        tap(client, classroom.assignments.get(), wish)
    assert Game.objects.get().kind == game


def test_a_child_who_may_choose_can_change_their_mind(classroom, child):
    assignment, client = set_work(classroom, [child]), child_client(child)
    assert tap(client, assignment, "chess").url == tap(client, assignment, "queens").url
    for game in KINDS:
        assert f'name="game" value="{game}"' in client.get("/play/").text
        assert tap(client, assignment, game).url == Game.objects.get(kind=game).get_absolute_url()


def test_tea_party_counts_for_its_answers_and_not_as_the_other_game(classroom, child):
    facts = set_work(classroom, [child], number=3, game="teaparty")
    party, queens = (
        set_work(classroom, [child], "games", number=1, game=game)
        for game in ("teaparty", "queens")
    )
    tap(child_client(child), facts)
    minds = {child.pk: Mind(1, 7, Mistake.NEIGHBOUR, Random(1))}
    with time_machine.travel(timezone.now()) as clock:
        Sitting(load_table(Game.objects.get().pk), minds, clock, Random(1)).play()
        done = {each.task.assignment: bool(each.done_at) for each in standings(child.tasks.all())}
    assert done == {facts: True, party: True, queens: False}


def test_nobody_else_can_start_it(client, parent, classroom, child, sibling):
    assignment = set_work(classroom, [child])
    for other in (client, adult_client(parent), child_client(child, sibling, playing=[sibling])):
        assert tap(other, assignment).status_code == 404


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_finished_game_of_any_kind_counts_if_the_child_played(classroom, child, kind):
    set_work(classroom, [child], "games", number=1)
    untouched, played = (
        start_game(kind, kind.default_rules(), [child_seat(child), bot_seat("buddy")], seed=1)
        for _game in range(2)
    )
    host_controls.call_time(untouched, at_once=True)
    assert "0 of 1" in child_client(child).get("/play/").text
    minds = {child.pk: Mind(0.9, 7, Mistake.NEIGHBOUR, Random(1))}
    with time_machine.travel(timezone.now()) as clock:
        Sitting(played, minds, clock, Random(1)).play()
        assert standing(child).done_at == played.game.finished_at
        assert "You did it!" in child_client(child).get("/play/").text


@pytest.mark.parametrize(
    ("made_by", "cut_short", "counts"),
    [
        ("c", True, False),
        ("ccccc", True, True),
        ("cc", False, True),
        ("cbbbb", False, False),
        ("cccccbbbbbb", True, False),
        ("bbbbbbcc", False, True),
    ],
)
def test_a_game_walked_out_of_or_left_to_a_bot_does_not_count(
    classroom, child, made_by, cut_short, counts
):
    set_work(classroom, [child], "games", number=1)
    kind = KINDS["queens"]
    table = start_game(kind, kind.default_rules(), [child_seat(child), bot_seat("buddy")], seed=1)
    host_controls.call_time(table, at_once=True)
    table.game.moves.filter(seat__isnull=False).delete()
    if not cut_short:
        table.game.moves.exclude(number=0).delete()
    for number, letter in enumerate(made_by, 100):
        who = Who.CHILD if letter == "c" else Who.BOT
        table.game.moves.create(number=number, seat=0, made_by=who, format_version=1)
    assert standing(child).count == counts
