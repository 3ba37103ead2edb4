"""Dealing the guided game: an ordinary short game whose first cards are stacked."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.house_rules.houses import House
from games.house_rules.new_games import rules_for
from games.models import Game, Seat
from games.queens import engine
from games.queens.cards import Kind
from games.queens.events import Event
from games.queens.nudges import best_equation
from games.queens.rules import SPARKS, Rules, SeatRules
from games.queens.state import State
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS, Queens
from games.queens_table.seat_rules import seat_rules
from games.tables.new_game import Hosting, bot_seat, start_game

# With this seed, nobody who follows the lead wakes Rose, Cat or Dog, whose quirks can wait.
SEED = 1
MOST_SEEDS_TRIED = 500
_KINDS = {"K": Kind.KING, "N": Kind.KNIGHT, "D": Kind.DRAGON, "#": Kind.NUMBER}


def _stack(learner: str, bot: str, draws: str) -> tuple[Kind, ...]:
    dealt = "".join(own + other for own, other in zip(learner, bot, strict=True))
    return tuple(_KINDS[letter] for letter in dealt + draws.replace(" ", ""))


# Both wake a queen; an equation; the bot's knight meets the dragon; the learner's knight meets
# none. The king that wins comes with the learner's next equation, however many the bot draws.
RULES = Rules(
    own_operations=True,
    tailored=True,
    goal_queens=3,
    queens_only=True,
    stacked=_stack("K###D", "KN###", "N # ### # # # #####K#####"),
)
GENTLE_RULES = replace(RULES, gentle=True, stacked=_stack("K####", "K####", "# # ##K ######K####"))


class _Opening(Queens):
    def start(
        self, rules: Rules, seats: Sequence[Seat], seed: int, previous: State | None
    ) -> tuple[State, Sequence[Event]]:
        """The learner goes first, and the bot is told of no past losses, so it does attack."""
        return engine.start(rules, tuple(seat_rules(rules, s) for s in seats), seed, dealer=1)


def start_first_game(learner: Seat, house: House) -> Game:
    """It ends at the home page, since playing again would deal the same lesson."""
    lesson = GENTLE_RULES if house.default.rules.gentle else RULES
    rules = rules_for(house, QUEENS, lesson, usual={"operations", "lantern"})
    # One answer short, so that the lesson is one question long.
    learner.sparks = SPARKS - 1 if rules.lantern else 0
    seats = [learner, bot_seat("buddy")]
    seed = SEED if rules.tailored else _seed_with_an_equation(rules, learner)
    return start_game(_Opening(), rules, seats, seed=seed, hosting=Hosting(url="/")).game


def _seed_with_an_equation(rules: Rules, learner: Seat) -> int:
    """Where the house has locked cards 1 to 10, only a lucky hand holds one to teach with."""
    seats = (SeatRules(learner.plan.operations),) * 2
    seeds = range(SEED, SEED + MOST_SEEDS_TRIED)
    deals = ((seed, engine.start(rules, seats, seed, dealer=1)[0]) for seed in seeds)
    return next((seed for seed, state in deals if best_equation(seat_view(state, 0))), SEED)
