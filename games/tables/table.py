"""A game loaded with its seats and state, and who may sit where."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import UUID

import msgspec

from games.models import Game, Move, Seat, Who
from games.tables.kinds import KINDS, AnyKind, Lantern
from games.tables.nameplates import Nameplate, nameplates
from lessons.maths.equations import Equation
from lessons.questions.models import Question
from sleepingqueens.accounts.visitor import Visitor

# The seats that one browser plays. An onlooker has none.
Audience = tuple[int, ...]


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Check(msgspec.Struct, frozen=True):
    """`bot` shows `shown` to `seat`, and will play `true` by the encoded `move`."""

    seat: int
    bot: int
    shown: Equation
    true: Equation
    move: str


@dataclass(frozen=True)
class Viewer:
    """One browser's side of a table."""

    seats: Audience
    # The seat whose secrets are on screen, if any.
    seat: int | None
    # The seat whose player must lift the cover to go on, if any.
    covered: int | None
    names: list[Nameplate]


@dataclass
class Table:
    game: Game
    seats: list[Seat]
    _events: dict[tuple[int, int], list[tuple[int, Any]]] = field(default_factory=dict)
    final_frames: dict[tuple[Audience, str, str], str] = field(default_factory=dict)

    @property
    def kind(self) -> AnyKind:
        return KINDS[self.game.kind]

    @cached_property
    def state(self) -> Any:
        """Read on first use, which checking a stream's audience never comes to."""
        return msgspec.json.decode(self.game.state, type=self.kind.state_type)

    @property
    def actor(self) -> int | None:
        """The seat that the table is waiting for, or None when the game is over."""
        return self.check.seat if self.check else self.kind.actor(self.state)

    @property
    def check(self) -> Check | None:
        asked = self.game.check_asked
        return msgspec.json.decode(asked, type=Check) if asked else None

    @cached_property
    def rules(self) -> Any:
        return msgspec.json.decode(self.game.rules, type=self.kind.rules_type)

    @cached_property
    def lantern(self) -> Lantern | None:
        return self.kind.lantern(self.rules)

    @property
    def recent_moves(self) -> range:
        """The numbers of the moves that a page is told of."""
        end = self.game.version + 1
        return range(max(0, end - self.kind.moves_to_tell(self.state)), end)

    def events_from(self, first: int) -> list[tuple[int, Any]]:
        """Each stored move's number and events, oldest first."""
        span = first, self.game.version
        if span not in self._events:
            self._events[span] = [
                (number, msgspec.json.decode(events, type=self.kind.events_type))
                for number, events in Move.objects.events_between(self.game.pk, *span)
            ]
        return self._events[span]

    def seats_of(self, visitor: Visitor) -> Audience:
        return tuple(seat.number for seat in self.seats if holds(visitor, seat))

    def shown_seat(self, seats: Audience) -> int | None:
        """Of the seats on one device, the one whose hand may be sent to it now."""
        if len(seats) == 1:
            return seats[0]
        actor = self.actor
        uncovered = self.game.uncovered_seat == actor or not self.kind.has_secrets(self.state)
        return actor if actor in seats and uncovered else None

    def holder(self, seats: Audience) -> int:
        """Of the seats on one device, the one whose turn it is or comes next."""
        if len(seats) == 1 or (actor := self.actor) is None:
            return seats[0]
        return next((seat for seat in seats if seat >= actor), seats[0])

    def held_move(self, seat: Seat) -> Any:
        return self.stored_move(seat.held_move)

    def stored_move(self, text: str) -> Any:
        return msgspec.json.decode(text, type=self.kind.move_type)

    def may_practise(self, seats: Audience) -> bool:
        """Waiting questions are for a player with a device of their own, while others play."""
        waiting = not self.lantern and len(seats) == 1 and self.actor not in (None, *seats)
        return waiting and not self.game.paused and not self.seats[seats[0]].bot

    def question_for(self, seats: Audience) -> Question | None:
        """The one question that this browser may see and answer now."""
        shown = self.shown_seat(seats)
        if shown is None or self.game.paused or self.seats[shown].bot:
            return None
        seat = self.seats[shown]
        if shown == self.actor:
            return seat.question
        return seat.waiting_question if seat.practising and self.may_practise(seats) else None

    def viewer(self, seats: Audience) -> Viewer:
        shown = self.shown_seat(seats)
        covered = self.actor if shown is None and self.actor in seats else None
        return Viewer(seats, shown, covered, nameplates(self.seats, seats))


def holds(visitor: Visitor, seat: Seat) -> bool:
    on_this_device = bool(seat.device) and seat.device == visitor.device
    if seat.child_id:
        return seat.child_id in (visitor.child_ids if on_this_device else visitor.playing_ids)
    if seat.adult_id:
        return seat.adult_id == visitor.adult_id
    return seat.occupant == Who.GUEST and on_this_device


def load_table(game_id: UUID | str, *, lock: bool = False) -> Table | None:
    game = (Game.objects.lock if lock else Game.objects.find)(UUID(str(game_id)))
    if game is None:
        return None
    seats = Seat.objects.of_game(game.pk)
    for seat in seats:
        seat.game = game
    return Table(game, seats)
