"""Stored games of Tea Party in a chosen position."""

from games.tables.new_game import start_game
from games.teaparty.board import PATH
from games.teaparty.rules import Deck, Rules
from games.teaparty_table.kind import TEA_PARTY
from tests.games.tables.staging import put
from tests.games.teaparty.positions import position

HOME, TEACUP, MUD = 1, 3, 11


def about_to_land(place, seats, deck=Deck.MANNERS, *, cards=(), then=""):
    """Seat 0's next card takes it to `place`."""
    rules = Rules(deck, title="Spellings" if cards else "", cards=cards)
    table = start_game(TEA_PARTY, rules, seats, seed=1)
    own = table.state.seats[0]
    state = position(
        place - 1,
        f"{PATH[place].colour or 'green'} {then}",
        deck=deck,
        own=cards,
        others=(1,) * (len(seats) - 1),
        gems=own.gems,
        free_teacups=own.free_teacups,
    )
    table.game.moves.filter(number__gt=0).delete()
    return put(table.game, state, version=0)
