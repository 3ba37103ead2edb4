"""Players take turns to climb one or two rungs of the same ladder. The top rung wins."""

from msgspec import Struct
from msgspec.structs import replace

from games.simulations import Simulator, Summary, rotations
from games.tables.beats import Beat
from games.tables.kinds import GameKind, Notice
from games.tables.offers import Offer, Page
from lessons.maths.operations import Operation


class Rules(Struct, frozen=True):
    rungs: int = 7
    operations: tuple[Operation, ...] = (Operation.ADD,)
    own_operations: bool = True


class State(Struct, frozen=True):
    left: int
    players: int
    turn: int = 0
    winners: tuple[int, ...] = ()


class Climb(Struct, frozen=True, tag="climb"):
    rungs: int


def simulate(preset, operations, bots, games, seed):
    wins = [0] * len(bots)
    for seating, _seed in rotations(len(bots), games, seed):
        state = State(Rules().rungs, len(bots))
        while state.left:
            state, _events = Ladder().apply(state, state.turn, Climb(1))
        wins[seating[state.winners[0]]] += 1
    return Summary(games, wins, Rules().rungs / len(bots), 0, 0, 0, 0)


class Ladder(GameKind):
    name = "ladder"
    title = "Ladder"
    picture = ("icons", "star")
    players = range(2, 4)
    format_version = engine_version = 1
    rules_type, state_type, events_type = Rules, State, tuple[Climb, ...]
    move_type = sent_move_type = Climb
    simulator = Simulator(("buddy",), simulate)

    def default_rules(self, operations=()):
        return Rules()

    def built_in_offers(self):
        return [Offer("short", "Short ladder", Rules()), Offer("tall", "Tall ladder", Rules(12))]

    def rulebook(self, rules, players, operations):
        return [Page("goal", "To the top", f"Reach rung {rules.rungs}.", [])]

    def start(self, rules, seats, seed, previous):
        return State(rules.rungs, len(seats)), ()

    def actor(self, state):
        return state.turn if state.left else None

    def apply(self, state, seat, move):
        if move.rungs not in (1, 2):
            return Notice("One rung or two.")
        left = max(state.left - move.rungs, 0)
        return State(left, state.players, (seat + 1) % state.players, () if left else (seat,)), (
            move,
        )

    def bot_move(self, state, seat, chance):
        return Climb(1)

    def has_secrets(self, state):
        return False

    def call_time(self, state, at_once):
        return replace(state, left=0), (Climb(0),) if state.left else ()

    def scores(self, state):
        return [int(seat in state.winners) for seat in range(state.players)]

    def winners(self, state):
        return state.winners

    def beats(self, events, viewer):
        return [Beat(f"Up {each.rungs}.") for each in events]

    def scene(self, state, viewer):
        return {"left": state.left, "may_climb": self.actor(state) == viewer.seat}
