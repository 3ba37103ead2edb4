from msgspec.structs import replace

from games.teaparty import engine
from games.teaparty.board import PATH, Colour
from games.teaparty.moves import Draw, Refusal
from games.teaparty.rules import Deck, Rules, SeatRules
from games.teaparty.state import Invitation, Player
from lessons.decks.manners import NEIGHBOURHOODS


def position(place=0, cards="", *, deck=Deck.MATHS, own=(), others=(0,), **younger):
    """Seat 0 is to draw `cards`. Everybody has the charms of the neighbourhoods entered."""
    seats = (SeatRules(**younger), *(SeatRules() for _ in others))
    state, _ = engine.start(Rules(deck, cards=own), seats, seed=1)
    players = tuple(
        Player(colour, at, NEIGHBOURHOODS[: (at + 7) // 8])
        for colour, at in zip(Colour, (place, *others), strict=False)
    )
    return replace(state, players=players, turn=0, pile=tuple(map(Invitation, cards.split())))


def play(state, *moves):
    for move in moves:
        step = engine.apply(state, state.turn, move)
        assert not isinstance(step, Refusal), step
        state, _ = step
    return state


def landing_on(place, then="", **options):
    return play(position(place - 1, f"{PATH[place].colour or 'green'} {then}", **options), Draw())
