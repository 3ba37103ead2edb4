"""The way in: start a game, apply a move to it, or call time."""

from msgspec.structs import replace

from games.chance import shuffled, stream
from games.teaparty.board import Colour
from games.teaparty.events import Began, Event, TimeCalled, TurnBegan
from games.teaparty.moves import Answer, CarryOn, Choose, Draw, Move, Refusal
from games.teaparty.piles import invitations
from games.teaparty.rules import PLAYERS, Rules, SeatRules
from games.teaparty.state import Player, State, playing_order
from games.teaparty.turns import Turn

# More than four players get through, and few enough to store with every move.
MOST_OWN_CARDS_IN_PLAY = 100

Step = tuple[State, tuple[Event, ...]]


def start(rules: Rules, seats: tuple[SeatRules, ...], seed: int) -> Step:
    if len(seats) not in PLAYERS:
        raise ValueError(f"a game has {PLAYERS[0]} to {PLAYERS[-1]} players, not {len(seats)}")
    colours = tuple(shuffled(Colour, stream(seed, "colours"))[: len(seats)])
    players = tuple(map(Player, colours))
    own_cards = shuffled(rules.cards, stream(seed, "own cards"))[:MOST_OWN_CARDS_IN_PLAY]
    state = State(
        deck=rules.deck,
        seats=seats,
        seed=seed,
        players=players,
        turn=playing_order(players)[0],
        own_cards=tuple(own_cards),
        pile=invitations(seed, 0),
    )
    return state, (Began(colours), TurnBegan(state.turn))


def why_refused(state: State, seat: int, move: Move) -> Refusal | None:
    asking = state.asking
    if state.over:
        return Refusal.GAME_OVER
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    if asking is None:
        return None if isinstance(move, Draw) else Refusal.NO_QUESTION
    if asking.gem or asking.chosen is not None:
        if isinstance(move, CarryOn):
            return None
        return Refusal.NO_SUCH_CHOICE if asking.gem else Refusal.ALREADY_ANSWERED
    if isinstance(move, Choose):
        return None if 0 <= move.place < len(asking.order) else Refusal.NO_SUCH_CHOICE
    return None if isinstance(move, Answer) else Refusal.QUESTION_FIRST


def apply(state: State, seat: int, move: Move) -> Step | Refusal:
    if refusal := why_refused(state, seat, move):
        return refusal
    turn = Turn(state)
    asking = state.asking
    if asking is None:
        turn.draw()
    elif isinstance(move, Choose):
        turn.choose(asking, move.place)
    elif isinstance(move, Answer):
        turn.tell_answer(asking, move.right)
        turn.settle(asking, move.right)
    else:
        turn.settle(asking, asking.chosen is None or asking.is_right(asking.chosen))
    return turn.finish()


def call_time(state: State, *, at_once: bool) -> Step:
    """Ends the game now, or when this round does, so that all have had as many turns."""
    if state.over or (state.last_round and not at_once):
        return state, ()
    turn = Turn(replace(state, last_round=True))
    turn.events.append(TimeCalled(at_once))
    if at_once:
        turn.end_game()
    return turn.finish()
