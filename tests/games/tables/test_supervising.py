from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.assignments.game_counts import _finished
from games.models import Game
from games.queens.moves import Discard, King, Knight
from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.practice import plans
from tests.cast import child_client
from tests.games.tables.staging import post, send, staged, state_of


@pytest.fixture
def game(child, sibling):
    seats = [child_seat(child), child_seat(sibling), bot_seat("clever")]
    game = staged("0: knight 2 3 5 9\n1: king 1 4 | moon\n2: 8 8 1 1 3 | cake", seats)
    Game.objects.update(thinking_seconds=90)
    supervise(game, host_controls.pause)
    supervise(game, host_controls.resume)
    return game


@pytest.fixture
def ben(sibling):
    return child_client(sibling)


def supervise(game, action, *arguments):
    action(load_table(game.pk), *arguments)
    game.refresh_from_db()


def run_out_of_time(client, game):
    Game.objects.update(deadline=timezone.now() - timedelta(seconds=1))
    return post(client, game, "deadline")


def test_asking_before_the_deadline_does_nothing(ben, game):
    post(ben, game, "deadline")

    assert not game.nudged


def test_an_idle_child_is_nudged_then_stood_in_for_and_comes_back(ada, ben, game, child):
    run_out_of_time(ben, game)
    assert "Are you there, Ada?" in ada.get(game.get_absolute_url()).text
    assert game.version == 0

    run_out_of_time(ben, game)
    assert game.moves.get(number=1).made_by == "bot"
    assert not child.attempts.exists()

    post(ada, game, "back")
    assert game.seats.get(number=0).bot == ""


@pytest.mark.parametrize(("support", "seconds"), [((), 15), (("more_time",), 105)])
def test_more_time_keeps_the_bot_waiting_a_second_thinking_time(ben, game, child, support, seconds):
    plans.set_preferences(child, plans.Preferences(6, False, support))
    before = timezone.now()

    run_out_of_time(ben, game)

    assert before <= game.deadline - timedelta(seconds=seconds) <= timezone.now()


def test_any_tap_of_the_childs_own_restarts_the_clock(ada, ben, game):
    run_out_of_time(ben, game)

    post(ben, game, "here")
    assert game.nudged
    post(ada, game, "here")

    assert not game.nudged
    assert game.deadline > timezone.now() + timedelta(seconds=80)


def test_a_tap_in_good_time_moves_the_deadline_and_draws_nothing(ada, game):
    Game.objects.update(deadline=timezone.now() + timedelta(seconds=3))

    reply = ada.post(reverse("table_here", args=[game.pk]))

    assert (reply.status_code, reply.content) == (200, b"")
    assert Game.objects.get().deadline > timezone.now() + timedelta(seconds=80)


def test_a_tap_just_after_the_clock_started_stores_nothing(ada, other_child, game):
    deadline = timezone.now() + timedelta(seconds=3600)
    Game.objects.update(thinking_seconds=3600, deadline=deadline)
    address = reverse("table_here", args=[game.pk])

    assert ada.post(address).status_code == 200
    assert child_client(other_child).post(address).status_code == 404
    assert Game.objects.get().deadline == deadline


def test_an_unanswered_defence_does_not_stall_the_table(ada, game):
    send(ada, game, Knight("moon"))

    run_out_of_time(ada, game)
    run_out_of_time(ada, game)

    assert '"defend"' in game.moves.get(number=2).move


def test_bots_stop_when_no_person_controls_a_seat(ada, child):
    game = staged("0: king\n1: king", [child_seat(child), bot_seat("clever")])
    table = load_table(game.pk)

    host_controls.stand_in(table, table.seats[0])

    assert load_table(game.pk).game.version == 0


def test_a_pause_holds_moves_and_the_clock(ada, game):
    supervise(game, host_controls.pause)

    assert "paused" in send(ada, game, Discard(("9",))).text
    assert (game.version, game.deadline) == (0, None)


def test_time_finishes_the_round_and_points_decide(ada, ben, game):
    supervise(game, host_controls.call_time)
    send(ada, game, Discard(("9",)))
    assert not game.finished_at

    send(ben, game, King(0))

    assert game.finished_at
    assert state_of(game).winners == (1,)


def test_a_latecomer_takes_a_bots_seat_and_a_removed_child_loses_theirs(ada, game, other_child):
    table = load_table(game.pk)

    host_controls.take_seat(table, table.seats[2], other_child)
    host_controls.vacate(table, table.seats[0])

    assert child_client(other_child).get(game.get_absolute_url()).status_code == 200
    assert ada.get(game.get_absolute_url()).status_code == 404


def test_a_stand_in_does_not_play_during_a_pause(child, sibling):
    game = staged("0: king 2 3 5 9\n1: 1 1 4 6 8", [child_seat(child), child_seat(sibling)])
    table = load_table(game.pk)
    host_controls.pause(table)

    host_controls.vacate(table, table.seats[0])
    assert table.game.version == 0

    host_controls.resume(table)
    assert table.actor == 1


def test_a_latecomer_is_not_credited_with_the_moves_of_the_child_who_left(
    ada, child, sibling, other_child, monkeypatch
):
    monkeypatch.setattr("games.assignments.game_counts.FEWEST_MOVES", 1)
    game = staged("0: king 2 3 5 9\n1: 1 1 4 6 8", [child_seat(child), child_seat(sibling)])
    send(ada, game, Discard(("9",)))
    send(child_client(sibling), game, Discard(("8",)))
    table = load_table(game.pk)

    host_controls.vacate(table, table.seats[1])
    host_controls.take_seat(table, table.seats[1], other_child)
    host_controls.call_time(table, at_once=True)

    finished = _finished("queens", [child.pk, other_child.pk], game.activity.started_at)
    assert [child_id for child_id, _ in finished] == [child.pk]


def test_a_latecomer_is_not_given_a_game_that_has_just_ended(game, other_child):
    table = load_table(game.pk)
    host_controls.call_time(table, at_once=True)

    host_controls.take_seat(table, table.seats[2], other_child)

    assert not other_child.seats.exists()
