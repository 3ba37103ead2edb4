"""A reply is lost, and the page sends the same thing again."""

import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Move, Seat
from games.queens.moves import Discard, King
from games.tables import checks, host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.models import Attempt
from tests.cast import child_client
from tests.games.queens.positions import equation
from tests.games.tables.staging import answer, post, question_of, send, staged
from tests.games.tables.test_check_a_bots_equation import bot_about_to_play


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Attempt, Move, Seat)]


def resent(act, client, game, *arguments, **fields):
    """The reply, which must be the same both times, with nothing stored by the second."""
    fields |= {"submission": uuid.uuid4(), "version": game.version}
    first = act(client, game, *arguments, **fields).text
    after_first = stored()
    assert act(client, game, *arguments, **fields).text == first
    assert stored() == after_first
    return first


@pytest.mark.parametrize(
    ("move", "said"),
    [
        (equation("2 + 3 = 9"), "fact-help"),
        (equation("5 − 3 = 2"), "Try again"),
        (equation("2 + 3 = 5"), 'data-version="2"'),
        (Discard(("9",)), "Did you spot it?"),
    ],
)
def test_a_move_gets_its_first_reply(ada, game, move, said):
    assert said in resent(send, ada, game, move)
    assert Attempt.objects.count() == 1


@pytest.mark.parametrize(("text", "said"), [(None, "Yes!"), ("999", "advice"), ("help", "advice")])
def test_an_answer_gets_its_first_reply(ada, child, text, said):
    game = staged("0: king\n1: 4", [child_seat(child), bot_seat("clever")], questions=1)
    send(ada, game, King(0))

    assert said in resent(answer, ada, game, text, question=question_of(game))


def test_a_hint_is_not_skipped(ada, game):
    assert "Start with the" in resent(post, ada, game, "hint")
    assert "Can you finish it?" in resent(post, ada, game, "hint")


def test_a_wrong_verdict_gets_its_help_again(ada, child, monkeypatch):
    monkeypatch.setattr(checks, "SHARE_CHECKED", 1)
    monkeypatch.setattr(checks, "SHARE_SPOILED", 1)
    game, _ = bot_about_to_play(ada, child, bot_checks=True)

    assert "fact-help" in resent(post, ada, game, "verdict", answer="true")


def test_the_reply_keeps_its_language_after_the_turn_has_passed(child, sibling):
    child.language = "es"
    child.save()
    game = staged("0: 2 3 5 9\n1: 4", [child_seat(child), child_seat(sibling)], open_hands=True)

    reply = resent(send, child_client(child, sibling), game, Discard(("9",)))

    assert 'id="notice" lang="es"' in reply


def test_another_player_cannot_ask_for_the_reply(ada, child, sibling):
    game = staged("0: 2 3 5 9\n1: 4", [child_seat(child), child_seat(sibling)])
    submission = uuid.uuid4()
    assert "Start with" in post(ada, game, "hint", submission=submission).text

    assert "Start with" not in post(child_client(sibling), game, "hint", submission=submission).text


def test_an_unchanged_false_equation_is_one_attempt(ada, game, child):
    first = send(ada, game, equation("2 + 3 = 9")).text
    assert send(ada, game, equation("2 + 3 = 9")).text == first
    post(ada, game, "hint")
    send(ada, game, equation("2 + 3 = 9"))
    send(ada, game, equation("2 + 5 = 9"))

    tries = child.attempts.order_by("pk").values_list("text", "try_number")
    assert list(tries) == [("2 + 3 = 9", 1), ("2 + 5 = 9", 2)]


def test_the_same_slip_in_a_later_turn_is_another_attempt(ada, game, child):
    send(ada, game, equation("2 + 3 = 9"))
    send(ada, game, King(0))
    send(ada, game, equation("2 + 3 = 9"))

    assert child.attempts.filter(outcome="wrong").count() == 2


def test_a_vacated_seat_keeps_nothing_of_what_was_tried(ada, game):
    send(ada, game, equation("2 + 3 = 9"))
    table = load_table(game.pk)

    host_controls.vacate(table, table.seats[0])

    assert "2 + 3" not in str(list(game.seats.values()))


def test_a_move_and_a_right_answer_each_store_their_seat_once(ada, child):
    game = staged("0: king\n1: 4", [child_seat(child), bot_seat("clever")], questions=1)

    with CaptureQueriesContext(connection) as queries:
        send(ada, game, King(0))
        assert "Yes!" in answer(ada, game).text

    assert sum(query["sql"].startswith('UPDATE "games_seat"') for query in queries) == 2
