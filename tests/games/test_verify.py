import uuid
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.models import Game, Seat
from games.queens.moves import Discard
from games.queens.rules import PRESETS
from games.queens_table.kind import QUEENS
from games.tables import host_controls
from games.tables.kinds import KINDS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from games.tables.turns import make_move
from tests.cast import child_client
from tests.games.tables.staging import answer, send, state_of


@pytest.fixture
def game(child, sibling):
    """It has a move of every sort: a child's, a bot's, a change of seat and a call of time."""
    seats = [child_seat(child), bot_seat("clever")]
    game = start_game(QUEENS, PRESETS["practice"], seats, seed=5).game
    send(child_client(child), game, Discard((state_of(game).hands[0][0].code,)))
    answer(child_client(child), game)
    table = load_table(game.pk)
    host_controls.take_seat(table, table.seats[1], sibling)
    host_controls.call_time(table, at_once=True)
    return game


def test_sound_data_passes(game, capsys):
    call_command("verify")

    assert capsys.readouterr().out == "Games: 1. Children: 1. Differences: 0.\n"
    assert set(game.moves.values_list("made_by", flat=True)) == {"", "child", "bot"}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda game: game.moves.filter(number=1).delete(), "moves are missing"),
        (lambda game: game.moves.filter(number=1).update(events="[]"), "move 1 has other events"),
        (lambda game: Game.objects.update(state=game.moves.get(number=0).move), "another state"),
        (lambda game: game.moves.filter(number=1).update(format_version=0), "in format 0"),
        (lambda game: Game.objects.update(format_version=99), "in format 99"),
        (lambda game: Game.objects.update(state="{"), "cannot be read"),
        (lambda game: game.activity.attempts.update(outcome="wrong"), "mastery differs"),
    ],
)
def test_damage_is_named_and_fails(game, capsys, damage, said):
    damage(game)

    with pytest.raises(CommandError, match="Differences: 1"):
        call_command("verify")

    assert said in capsys.readouterr().out


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_whole_game_of_each_kind_passes(child, kind, capsys):
    seats = [child_seat(child), bot_seat("clever")]
    table = start_game(kind, kind.default_rules(), seats, seed=5)
    while table.actor is not None:
        seat = table.seats[0]
        move = kind.bot_move(table.state, bot_in(seat), Random(table.game.version))
        make_move(table, seat, move, uuid.uuid4())

    call_command("verify")

    assert capsys.readouterr().out.startswith("Games: 1.")


def bot_in(seat):
    return Seat(number=seat.number, bot="clever")
