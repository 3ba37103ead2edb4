"""What the table service needs from a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar
from uuid import UUID

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.models import Seat
    from games.tables.beats import Beat
    from games.tables.table import Table, Viewer

Rules = TypeVar("Rules")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Notice:
    """Words for the one who acted, such as why nothing happened."""

    text: str
    # Whether it stays until it is dismissed, because there is something to learn from it.
    stays: bool = False
    equation: str = ""


class GameKind(ABC, Generic[Rules, State, Move, Event]):
    name: ClassVar[str]
    title: ClassVar[StrOrPromise]
    format_version: ClassVar[int]
    engine_version: ClassVar[int]
    # The types by which msgspec stores and checks each.
    rules_type: ClassVar[Any]
    state_type: ClassVar[Any]
    move_type: ClassVar[Any]
    events_type: ClassVar[Any]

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
    def record(self, table: Table, seat: Seat, move: Move, submission: UUID) -> None:
        """Stores any maths in a move that a person is trying, before it is applied."""

    @abstractmethod
    def beats(self, events: Sequence[Event], viewer: Viewer) -> list[Beat]:
        """Tells one move's public events."""

    @abstractmethod
    def scene(self, state: State, viewer: Viewer) -> dict[str, Any]:
        """The context of `games/<name>/frame.html`. It never holds the state itself."""


AnyKind = GameKind[Any, Any, Any, Any]
KINDS: dict[str, AnyKind] = {}


def register(kind: AnyKind) -> None:
    KINDS[kind.name] = kind
