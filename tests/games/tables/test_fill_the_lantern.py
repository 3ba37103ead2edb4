"""The lantern at a table: its questions, its sparks, and who sees a peeked queen."""

import re
import uuid

import pytest
from django.urls import reverse

from games.queens.moves import Discard, King, Peek, PlayEquation
from games.queens_table.kind import QUEENS
from games.tables import host_controls, streams
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from games.tables.verification import first_difference
from lessons.practice.progress import stars_of
from sleepingqueens.database import writing
from tests.cast import child_client
from tests.games.tables.staging import answer_for_lantern, post, send, staged

DEAL = "0: king 2 3 5 9\n1: king 1 7 9 9\nasleep: peacock"


@pytest.fixture
def game(child, sibling):
    return staged(DEAL, [child_seat(child), child_seat(sibling)], lantern=True, questions=1)


@pytest.fixture
def ada(child):
    return child_client(child)


@pytest.fixture
def ben(sibling):
    return child_client(sibling)


def sparks(game, seat=0):
    return game.seats.get(number=seat).sparks


def fill(client, game, seat=0):
    for _ in range(4):
        answer_for_lantern(client, game, seat=seat)


def test_only_right_first_answers_spark_and_it_holds_four(game, ada, child):
    answer_for_lantern(ada, game, "999")
    answer_for_lantern(ada, game)
    answer_for_lantern(ada, game, "help")
    answer_for_lantern(ada, game)
    assert sparks(game) == 0

    for _ in range(6):
        reply = answer_for_lantern(ada, game)

    assert (sparks(game), "data-full" in reply.text) == (4, True)
    assert set(child.attempts.values_list("source", flat=True)) == {"lantern"}
    assert game.seats.first().stars == stars_of(child) >= 6


def test_an_answer_draws_no_table_and_makes_nobodys_move_stale(game, ada, ben, monkeypatch):
    before = game.version, game.revision
    monkeypatch.setattr(streams, "publish", lambda *_: pytest.fail("a frame was pushed"))

    reply = answer_for_lantern(ben, game, seat=1)

    assert (game.version, game.revision, sparks(game, 1)) == (*before, 1)
    assert 'id="frame"' not in reply.text


def test_an_answer_sent_twice_gives_one_spark(game, ada):
    question = load_table(game.pk).seats[0].waiting_question
    sent = {"question": question.pk, "answer": question.puzzle.answer, "submission": uuid.uuid4()}

    replies = [post(ada, game, "lantern", **sent).text for _ in range(2)]

    assert (sparks(game), replies[0]) == (1, replies[1])


@pytest.mark.parametrize("move", [King(0), PlayEquation((2, "add", 3, "=", 5))])
def test_the_rounds_question_comes_before_the_move_and_never_after(game, ada, move):
    assert "Answer the question first." in send(ada, game, move).text
    assert (game.version, game.seats.first().held_move) == (0, "")

    answer_for_lantern(ada, game)
    send(ada, game, move)

    assert game.version == 1


def test_one_answered_while_waiting_counts_for_that_round_alone(game, ada, ben):
    answer_for_lantern(ben, game, seat=1)
    answer_for_lantern(ada, game)
    send(ada, game, Discard(("9",)))

    send(ben, game, Discard(("1",)))

    assert game.version == 2
    assert "Answer the question first." in send(ada, game, Discard(("2",))).text


def test_a_peek_needs_a_full_lantern_and_comes_once_a_turn(game, ada):
    assert "not full yet" in send(ada, game, Peek(0)).text
    fill(ada, game)
    assert "No queen is sleeping there" in send(ada, game, Peek(50)).text
    assert (game.version, sparks(game)) == (0, 4)

    sent = uuid.uuid4()
    for _ in range(2):
        send(ada, game, Peek(0), submission=sent)
    assert (game.version, sparks(game)) == (1, 0)
    fill(ada, game)

    assert "One peek a turn" in send(ada, game, Peek(1)).text
    assert (game.version, sparks(game)) == (1, 4)


def test_a_peek_does_not_wipe_out_a_hint(game, ada, child):
    fill(ada, game)
    for _ in range(3):
        post(ada, game, "hint")
    send(ada, game, Peek(0))

    send(ada, game, PlayEquation((2, "add", 3, "=", 5)))

    assert child.attempts.values_list("help_shown", "stars").get(source="built") == (True, 0)


def test_a_peeked_queen_reaches_no_other_page_stream_or_replay(game, ada, ben):
    fill(ada, game)

    assert "peacock" in send(ada, game, Peek(0)).text
    page = ben.get(game.get_absolute_url()).text
    assert "Ada peeks at a queen" in page
    for seen in page, streams.current(str(game.pk), (1,)), streams.current(str(game.pk), ()):
        assert not re.search("(?i)peacock", seen)


def test_on_a_shared_tablet_the_cover_hides_peeks_and_the_question(child, sibling):
    tablet = child_client(child, sibling)
    game = staged(DEAL, [child_seat(child), child_seat(sibling)], lantern=True)
    assert "question-sum" not in answer_for_lantern(tablet, game).text
    post(tablet, game, "lift")
    fill(tablet, game)
    send(tablet, game, Peek(0))

    covered, lifted = send(tablet, game, Discard(("9",))).text, post(tablet, game, "lift").text

    assert "peacock" not in covered + lifted
    assert ("question-sum" in covered, "question-sum" in lifted) == (False, True)
    assert (child.attempts.filter(source="lantern").count(), sibling.attempts.count()) == (4, 0)


def test_a_paused_game_takes_no_answer(game, ada):
    with writing():
        host_controls.pause(load_table(game.pk, lock=True))

    answer_for_lantern(ada, game)

    assert sparks(game) == 0


def test_a_game_with_peeks_verifies_replays_and_tells_what_it_brought(child, ada):
    seats = [child_seat(child), bot_seat("clever")]
    game = start_game(QUEENS, QUEENS.default_rules(), seats, seed=3).game
    fill(ada, game)
    table = load_table(game.pk)
    place = next(n for n, queen in enumerate(table.state.places) if queen)
    send(ada, game, Peek(place))
    with writing():
        host_controls.call_time(load_table(game.pk, lock=True), at_once=True)

    assert first_difference(load_table(game.pk)) is None
    step = game.moves.get(seat=0).number
    replay = ada.get(reverse("replay", args=[game.pk]), {"seat": 0, "step": step}).text
    assert replay.count("asleep seen") == 1
    result = ada.get(game.get_absolute_url()).text
    assert "New in your castle!" in result
    assert "These facts grew" in result
