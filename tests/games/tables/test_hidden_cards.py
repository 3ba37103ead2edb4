from random import Random

import msgspec
import pytest

from games.queens import engine
from games.queens.events import Dealt, Drew
from games.queens.rules import Rules
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS
from games.tables import log
from games.tables.frames import render_frame
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from tests.games.queens.positions import permute_hidden
from tests.games.tables.staging import send


def scrambled(event, state):
    """A secret event as it would be had other cards been dealt."""
    if isinstance(event, Dealt):
        return msgspec.structs.replace(event, hands=state.hands[::-1], places=event.places[::-1])
    return Drew(event.seat, state.pile[: len(event.cards)]) if isinstance(event, Drew) else event


@pytest.mark.parametrize("seed", range(4))
def test_a_seats_html_does_not_change_when_hidden_cards_are_permuted(ada, child, seed, monkeypatch):
    chance = Random(seed)
    seats = [child_seat(child), *(bot_seat("sleepy") for _ in range(1 + seed))]
    game = start_game(
        QUEENS, Rules(extra_queens=seed == 2, tailored=seed % 2 == 1), seats, seed=seed
    ).game
    while (table := load_table(game.pk)).actor is not None:
        html = render_frame(table, (0,))
        table.state = permute_hidden(table.state, 0, chance)
        table.game.seed = table.state.seed
        table.events_from = lambda first, table=table: [
            (number, [scrambled(event, table.state) for event in events])
            for number, events in load_table(game.pk).events_from(first)
        ]
        with monkeypatch.context() as patch:
            patch.setattr(log, "_told_to", lambda *viewer: {})
            assert render_frame(table, (0,)) == html

        send(ada, game, chance.choice(engine.legal_moves(seat_view(table.state, 0))))
