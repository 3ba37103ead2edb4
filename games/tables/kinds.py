"""What the table service needs from a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar, cast
from uuid import UUID

from django.utils.translation import gettext
from msgspec.structs import replace

from games.simulations import Simulator
from games.tables.offers import Offer, OfferForm, Page
from lessons.maths.facts import Fact
from lessons.maths.levels import Plan, default_plan
from lessons.questions.rendering import help_html
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.templatetags.art import art

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.models import Seat
    from games.tables.beats import Beat
    from games.tables.table import Table, Viewer
    from lessons.maths.equations import Equation
    from lessons.maths.operations import Operation
    from lessons.questions.models import Question


class MathsRules(Protocol):
    """What every game's rules say of the maths at the table."""

    @property
    def operations(self) -> tuple[Operation, ...]: ...

    @property
    def own_operations(self) -> bool: ...


Rules = TypeVar("Rules", bound=MathsRules)
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Notice:
    """Words for the one who acted, such as why nothing happened."""

    text: str
    # Whether it stays until it is dismissed, because there is something to learn from it.
    stays: bool = False
    # False when what was sent did happen.
    refused: bool = True
    star: bool = False
    equation: str = ""
    # The fact whose picture and worked answer go with the words.
    teaches: Fact | None = None
    # Codes of the cards in the hand to draw attention to.
    point_at: tuple[str, ...] = ()
    equation_is_false: bool = False

    @cached_property
    def help(self) -> str:
        return help_html(self.teaches) if self.teaches else ""


@dataclass(frozen=True)
class Asker:
    """The character who asks a question. `words` has a place for the player's %(name)s."""

    picture: str
    words: str


@dataclass(frozen=True)
class Lantern:
    """For rules under which a question is always at hand, and right answers save up for a move."""

    holds: int
    # Questions that everybody answers each round, by the time that their turn opens.
    each_round: int


@dataclass(frozen=True)
class Cards:
    """For a game that can ask about things other than maths, and keeps those answers itself."""

    # With `child`, `activity`, `at`, `topic`, `question`, `chosen`, `answer` and `right`.
    model: Any
    in_language: Callable[[Any], Any]
    topic_name: Callable[[str], str]
    # The route of an adult's page of one child's answers.
    results_route: str


class GameKind(ABC, Generic[Rules, State, Move, Event]):
    name: ClassVar[str]
    title: ClassVar[StrOrPromise]
    players: ClassVar[range]
    # The bot that fills an empty seat.
    table_bot: ClassVar[str] = "buddy"
    format_version: ClassVar[int]
    engine_version: ClassVar[int]
    # The types by which msgspec stores and checks each.
    rules_type: ClassVar[Any]
    state_type: ClassVar[Any]
    # Any move that is stored, and those of them that a browser may send.
    move_type: ClassVar[Any]
    sent_move_type: ClassVar[Any]
    events_type: ClassVar[Any]
    # A sprite and a picture in it.
    picture: ClassVar[tuple[str, str]] = ("icons", "play")
    offer_form: ClassVar[type[OfferForm]] = OfferForm
    # True of the game whose rules the house rules are. Any other takes only their maths.
    takes_house_rules: ClassVar[bool] = False
    simulator: ClassVar[Simulator | None] = None
    cards: ClassVar[Cards | None] = None

    @abstractmethod
    def default_rules(self, operations: Sequence[Operation] = ()) -> Rules:
        """Without operations, each player has those of their own plan."""

    @abstractmethod
    def start(
        self, rules: Rules, seats: Sequence[Seat], seed: int, previous: State | None
    ) -> tuple[State, Sequence[Event]]:
        """`previous` is the end of the game that this one is a rematch of."""

    @abstractmethod
    def actor(self, state: State) -> int | None:
        """The seat that must act now, or None when the game is over."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move) -> tuple[State, Sequence[Event]] | Notice:
        """The next state, or why not."""

    @abstractmethod
    def bot_move(self, state: State, seat: Seat, chance: Random) -> Move: ...

    @abstractmethod
    def has_secrets(self, state: State) -> bool:
        """Whether players who share a device need a cover screen."""

    @abstractmethod
    def call_time(self, state: State, at_once: bool) -> tuple[State, Sequence[Event]]:
        """Ends the game with this round, or at once. No events if that is already so."""

    @abstractmethod
    def scores(self, state: State) -> list[int]: ...

    @abstractmethod
    def winners(self, state: State) -> Sequence[int]: ...

    @abstractmethod
    def beats(self, events: Sequence[Event], viewer: Viewer) -> list[Beat]:
        """Tells one move's public events."""

    @abstractmethod
    def scene(self, state: State, viewer: Viewer) -> dict[str, Any]:
        """The context of `games/<name>/frame.html`. It never holds the state itself."""

    def built_in_offers(self) -> list[Offer]:
        """The usual one first."""
        return [Offer("usual", "", self.default_rules())]

    def offers(self, visitor: Visitor) -> list[Offer]:
        """The built-in ones, and any that this visitor's adults have made."""
        return self.built_in_offers()

    def under_house_rules(self, wanted: Rules, house: Any, rows: Collection[str]) -> Rules:
        """`wanted`, with the setting of the house's rules in each of these rows."""
        if "operations" not in rows:
            return wanted
        maths = {"operations": house.operations, "own_operations": house.own_operations}
        return cast(Rules, replace(cast(Any, wanted), **maths))

    def for_practice(self, rules: Rules) -> Rules:
        """Rules that are sure to bring up each child's facts."""
        return rules

    def asks_maths(self, rules: Rules) -> bool:
        """If not, its answers are `cards`."""
        return True

    def rules_summary(self, rules: Rules) -> list[str]:
        return []

    def rulebook(
        self, rules: Rules, players: int | None, operations: Sequence[Operation]
    ) -> list[Page]:
        """`players` is None away from a table. `operations` are those that the reader may use."""
        return []

    def fit_plan(self, rules: Rules, plan: Plan | None) -> Plan:
        """What a player with this plan, or with none, practises under these rules."""
        if plan is None:
            return default_plan(rules.operations)
        return plan if rules.own_operations else plan.for_operations(rules.operations)

    def replay_scene(
        self, rules: Rules, batches: Sequence[Sequence[Event]], viewer: Viewer
    ) -> dict[str, Any]:
        """The context of `games/<name>/replay.html` after these moves' events, the deal's first.

        It holds no secrets but `viewer.seat`'s. Without that template a replay is words alone.
        """
        return {}

    def guide(self, table: Table, viewer: Viewer) -> dict[str, Any] | None:
        """For a game that teaches: what its frame needs to lead this viewer."""
        return None

    def reseat(self, state: State, seat: Seat) -> State:
        """The state once somebody with another plan has taken the seat."""
        return state

    def record(
        self, table: Table, seat: Seat, move: Move, submission: UUID, milliseconds: int | None
    ) -> None:
        """Stores any maths in a move that a person is trying, before it is applied."""
        return

    def remark(self, table: Table, seat: Seat, move: Move, submission: UUID) -> Notice | None:
        """Something to learn from a person's legal move, which is about to happen."""
        return None

    def hint(self, table: Table, seat: Seat) -> Notice | None:
        return None

    def questions_before(self, table: Table, seat: Seat, move: Move) -> int:
        """How many questions a person answers before this move happens."""
        return 0

    def lantern(self, rules: Rules) -> Lantern | None:
        return None

    def opens_turn(self, state: State, seat: int) -> bool:
        """Whether this seat's turn has begun, and it has chosen nothing yet."""
        return False

    def needs_lantern(self, move: Move) -> bool:
        """Such a move empties a full lantern, and leaves the turn as it was."""
        return False

    def question_due(self, table: Table, seat: Seat) -> Question | None:
        """A question that the game itself now asks of this person."""
        return None

    def move_from_answer(self, state: State, question: Question) -> Move:
        """The move that a finished `question_due` makes."""
        raise NotImplementedError

    def moves_to_tell(self, state: State) -> int:
        """How many of the last moves a page is sent, to play out and to list."""
        return 14

    def asker(self, state: State, seat: int, held_move: Move | None) -> Asker:
        return Asker(art("queens", "moon"), gettext("The Moon Queen asks %(name)s"))

    def equation_to_check(self, rules: Rules, move: Move) -> Equation | None:
        """The equation in a bot's move, if players may be asked to check it."""
        return None


AnyKind = GameKind[Any, Any, Any, Any]
KINDS: dict[str, AnyKind] = {}


def register(kind: AnyKind) -> None:
    """Call from `AppConfig.ready`."""
    KINDS[kind.name] = kind


def usual_kind() -> AnyKind:
    return next(kind for kind in KINDS.values() if kind.takes_house_rules)


def kind_or_usual(name: str) -> AnyKind:
    return KINDS.get(name) or usual_kind()
