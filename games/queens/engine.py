"""The way in: start a game, and apply a move to it."""

from games.chance import pick, shuffled, stream
from games.queens.actions import end_on_time, perform
from games.queens.cards import deck, stack
from games.queens.dealer import deal
from games.queens.draft import Draft
from games.queens.events import Dealt, Event, TimeCalled, TurnBegan
from games.queens.legality import why_refused
from games.queens.moves import Move, Peek, PlayEquation
from games.queens.options import legal_moves
from games.queens.queens import queens_in_play
from games.queens.refusals import Refusal
from games.queens.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, SeatRules
from games.queens.state import ENGINE_VERSION, FORMAT_VERSION, Phase, State

__all__ = [
    "ENGINE_VERSION",
    "FORMAT_VERSION",
    "apply",
    "call_time",
    "legal_moves",
    "next_dealer",
    "questions_for",
    "start",
]


def start(
    rules: Rules, seats: tuple[SeatRules, ...], seed: int, dealer: int | None = None
) -> tuple[State, tuple[Event, ...]]:
    """Deals a game. Without a `dealer`, the seed picks one."""
    players = len(seats)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if dealer is None:
        dealer = pick(range(players), stream(seed, "dealer"))
    elif not 0 <= dealer < players:
        raise ValueError(f"there is no seat {dealer} to deal")
    places = tuple(shuffled(queens_in_play(extra=rules.extra_queens), stream(seed, "queens")))
    draft = Draft(
        State(
            rules=rules,
            seats=tuple(seats),
            seed=seed,
            shuffles=0,
            dealer=dealer,
            turn=(dealer + 1) % players,
            hands=((),) * players,
            queens=((),) * players,
            places=places,
            remembered=(None,) * len(places),
            pile=stack(shuffled(deck(gentle=rules.gentle), stream(seed, "pile")), rules.stacked),
        )
    )
    deal(draft)
    state, _ = draft.finish()
    return state, (Dealt(dealer, state.hands, places, len(state.pile)), TurnBegan(state.turn))


def next_dealer(state: State) -> int:
    """The deal moves left with each rematch."""
    return (state.dealer + 1) % len(state.seats)


def apply(state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]] | Refusal:
    if refusal := why_refused(state, seat, move):
        return refusal
    draft = Draft(state)
    perform(draft, seat, move)
    return draft.finish()


def questions_for(state: State, move: Move) -> int:
    """How many questions come before this legal move: only a turn's first action has any.

    Under the lantern they come before the move is chosen, so an equation has them too.
    """
    if state.phase is not Phase.TURN or state.going_again or isinstance(move, Peek):
        return 0
    if isinstance(move, PlayEquation) and not state.rules.lantern:
        return 0
    return state.rules.questions


def call_time(state: State, *, at_once: bool = False) -> tuple[State, tuple[Event, ...]]:
    """Makes this round the last, or ends the game now. No events means that nothing changed."""
    if state.winners or (state.last_round and not at_once):
        return state, ()
    draft = Draft(state)
    draft.last_round = True
    draft.events.append(TimeCalled(at_once))
    if at_once:
        end_on_time(draft)
    return draft.finish()
