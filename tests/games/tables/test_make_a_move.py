import uuid

import msgspec
import pytest

from games.models import Move, Who
from games.queens import engine
from games.queens.moves import Discard, King
from games.queens.rules import Rules
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from lessons.models import Attempt, Outcome
from tests.cast import adult_client, child_client
from tests.games.queens.positions import equation
from tests.games.tables.staging import post, send, staged, state_of


def built(child):
    return list(child.attempts.filter(source="built").order_by("pk").values_list("text", "outcome"))


def test_the_bot_answers_in_the_same_request(ada, game):
    response = send(ada, game, King(0))

    assert list(game.moves.filter(number__gt=0).values_list("seat", "made_by")) == [
        (0, Who.CHILD),
        (1, Who.BOT),
    ]
    assert state_of(game).actor == 0
    assert "You wake the Cake Queen!" in response.text


def test_an_equation_is_recorded_as_it_was_built(ada, game, child):
    send(ada, game, equation("5 = 3 + 2"))

    assert built(child) == [("5 = 3 + 2", Outcome.RIGHT)]


@pytest.mark.parametrize(
    ("text", "outcome"), [("2 + 3 = 9", Outcome.WRONG), ("5 − 3 = 2", Outcome.NOT_IN_RULES)]
)
def test_an_unplayable_equation_is_recorded_and_costs_nothing(ada, game, child, text, outcome):
    before = state_of(game)

    response = send(ada, game, equation(text))

    assert built(child) == [(text, outcome)]
    assert (state_of(game), game.version) == (before, 0)
    assert 'id="notice"' in response.text


@pytest.mark.parametrize("move", [equation("2 + 3 = 9"), equation("2 + 3 = 5")])
def test_a_submission_that_comes_again_after_a_later_one_counts_once(ada, game, child, move):
    submission = uuid.uuid4()
    send(ada, game, move, submission=submission)
    version = game.version
    post(ada, game, "hint")

    response = send(ada, game, move, submission=submission, version=0)

    assert len(built(child)) == 1
    assert game.version == version
    assert "We already have that" in response.text


def test_a_stale_move_changes_nothing_and_gets_the_current_table(ada, game):
    send(ada, game, King(0))
    before = state_of(game)

    response = send(ada, game, Discard(("9",)), version=0)

    assert state_of(game) == before
    assert "The game has moved on" in response.text
    assert f'data-version="{game.version}"' in response.text


@pytest.mark.parametrize(
    "move",
    [
        "",
        "{",
        "null",
        "[" * 400,
        "\x00",
        '{"type": "king"}',
        '{"type": "king", "place": -1}',
        '{"type": "king", "place": 1e99}',
        '{"type": "knight", "queen": "nobody"}',
        '{"type": "jester"}',
        '{"type": "discard", "cards": ["2", "3"]}',
        '{"type": "discard", "cards": ["\\ud800"]}',
        '{"type": "equation", "tokens": [2, "add"]}',
        '{"type": "equation", "tokens": [7, "add", 7, "=", 1]}',
        '{"type": "equation", "tokens": [2, "<b>", 3, "=", 5]}',
        '{"type": "defend", "block": true}',
    ],
)
def test_an_illegal_or_malformed_move_gets_a_reason_and_is_no_attempt(ada, game, move):
    before = state_of(game)

    response = send(ada, game, move)

    assert 'id="notice"' in response.text
    assert state_of(game) == before
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("fields", [{"version": "x"}, {"version": ""}, {"submission": "1"}])
def test_a_move_needs_a_version_and_an_id(ada, game, fields):
    assert "did not come through" in send(ada, game, King(0), **fields).text
    assert game.version == 0


def test_a_move_out_of_turn_is_refused(child, sibling):
    game = staged("0: king\n1: king", [child_seat(child), child_seat(sibling)])

    assert "not your turn" in send(child_client(sibling), game, King(0)).text
    assert game.version == 0


def test_somebody_elses_game_is_not_found(client, game, child, sibling, other_child, parent):
    brother = child_client(child, sibling, playing=[sibling])
    for outsider in client, child_client(other_child), adult_client(parent), brother:
        assert outsider.get(game.get_absolute_url()).status_code == 404
        assert send(outsider, game, King(0)).status_code == 404
        assert post(outsider, game, "again").status_code == 404


def play_out(client, game):
    while (state := state_of(game)).actor is not None:
        options = engine.legal_moves(seat_view(state, 0))
        send(client, game, options[game.version % len(options)])


def test_stored_moves_replay_to_the_stored_state(ada, child):
    seats = [child_seat(child), bot_seat("clever"), bot_seat("sleepy")]
    game = start_game(QUEENS, Rules(), seats, seed=7).game
    play_out(ada, game)

    final = state_of(game)
    state, _ = engine.start(final.rules, final.seats, game.seed)
    for row in Move.objects.filter(game=game, number__gt=0).order_by("number"):
        move = msgspec.json.decode(row.move, type=QUEENS.move_type)
        state, _ = engine.apply(state, row.seat, move)

    assert state == final
    assert game.finished_at == game.activity.ended_at is not None


def test_playing_again_deals_one_new_game_and_moves_the_deal_left(ada, child):
    game = staged("0: king | heart cat moon\n1: 4", [child_seat(child), bot_seat("clever")])
    assert post(ada, game, "again").url == game.get_absolute_url()
    send(ada, game, King(0))

    first, second = post(ada, game, "again"), post(ada, game, "again")

    assert first.url == second.url == game.rematch.get_absolute_url()
    again = load_table(game.rematch_id)
    assert again.state.dealer == (state_of(game).dealer + 1) % 2
    assert [(seat.child, seat.bot) for seat in again.seats] == [(child, ""), (None, "clever")]
