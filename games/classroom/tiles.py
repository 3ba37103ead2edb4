"""What the teacher's live view shows of each table and child.

A table's tiles are made again on every move, so the queries are prepared and the tiles frozen.
"""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.utils import timezone

from games.classroom import needs, results, wording
from games.classroom.models import ClassSession, Deal, Member, SessionTable, Stage
from games.classroom.needs import Need
from games.classroom.seating import Method
from games.models import Seat, Who
from games.tables import streams as table_streams
from games.tables.table import Audience, Table, load_table
from lessons.maths.typed_numbers import with_typed_marked
from lessons.models import Outcome
from sleepingqueens.classes.sign_in_delays import FREE_TRIES
from sleepingqueens.live import hub

# A page takes a moment to open its stream, and one that polls never has one.
SILENT_FOR = timedelta(seconds=20)
ATTEMPTS_SHOWN = 2


class Pupil(NamedTuple):
    """A row of `Member.objects.for_tiles`."""

    member_id: int
    child_id: UUID
    name: str
    avatar: str
    table_id: int | None
    wanted_table: int | None
    device: str
    removed: bool
    wrong_tries: int | None
    seen_at: datetime | None
    # Stands for the child while names are hidden.
    number: int
    stars: int


class Tried(NamedTuple):
    """A row of `Member.objects.latest_attempts`."""

    text: str
    outcome: str
    milliseconds: int | None
    help_shown: bool
    pictured: bool
    try_number: int
    at: datetime
    fact: str

    @property
    def marked_text(self) -> str:
        return with_typed_marked(self.text, self.fact)

    @property
    def mark(self) -> wording.Mark:
        return wording.mark_of(self.outcome, self.help_shown, self.pictured)

    @property
    def answer(self) -> needs.Answer:
        helped = self.help_shown and not self.pictured
        right = self.outcome != Outcome.WRONG
        return needs.Answer(right, self.milliseconds, helped, self.try_number)


class Identity(NamedTuple):
    """The part of a tile that stays the same all lesson."""

    session_id: UUID
    child_id: UUID
    name: str
    avatar: str
    number: int


class ChildTile(NamedTuple):
    session_id: UUID
    asks_maths: bool
    pupil: Pupil
    shares_device: bool
    shows_wanted_table: bool
    table: int | None = None
    # Newest first.
    attempts: tuple[Tried, ...] = ()
    need: Need | None = None
    has_turn: bool = False
    bot_stands_in: bool = False

    @property
    def who(self) -> Identity:
        pupil = self.pupil
        return Identity(self.session_id, pupil.child_id, pupil.name, pupil.avatar, pupil.number)

    @property
    def is_here(self) -> bool:
        return bool(self.pupil.device) and not self.pupil.removed

    @property
    def slowed(self) -> bool:
        return (self.pupil.wrong_tries or 0) > FREE_TRIES

    @property
    def as_call(self) -> "ChildTile":
        """Only what the list of those who need help shows, which seldom changes."""
        return self._replace(pupil=self.pupil._replace(stars=0), attempts=(), has_turn=False)

    @property
    def need_words(self) -> object:
        return wording.NEEDS[self.need] if self.need else None


class Heading(NamedTuple):
    number: int
    game_id: UUID | None = None
    running: bool = False
    games: int = 0
    bots: int = 0


class TableTile(NamedTuple):
    heading: Heading
    children: list[ChildTile]


def tiles_of(session: ClassSession) -> tuple[list[TableTile], list[ChildTile]]:
    """The tables, and the children at none."""
    by_table: dict[int | None, list[ChildTile]] = defaultdict(list)
    for tile in _child_tiles(session, Member.objects.for_tiles(session.pk)):
        by_table[tile.pupil.table_id].append(tile)
    tables = []
    for table in session.tables.all():
        if table.pk in by_table:
            game = load_table(table.game_id) if table.game_id else None
            tables.append(_table_tile(table, by_table[table.pk], game))
    return tables, by_table[None]


def tile_of(
    session: ClassSession, table: SessionTable, game: Table, only: Seat | None
) -> TableTile:
    children = _child_tiles(session, Member.objects.for_tiles_at(session.pk, table.pk), only)
    return _table_tile(table, children, game)


def _child_tiles(
    session: ClassSession, rows: list[Any], only: Seat | None = None
) -> list[ChildTile]:
    pupils = [Pupil(*row) for row in rows]
    if not session.asks_maths:
        right = results.stars_by_child(session, [pupil.child_id for pupil in pupils])
        pupils = [pupil._replace(stars=right[pupil.child_id]) for pupil in pupils]
    devices = Counter(pupil.device for pupil in pupils if pupil.device and not pupil.removed)
    by_hand = session.stage is Stage.JOINING and session.seating == Method.HAND
    return [
        _with_attempts(
            session,
            ChildTile(session.pk, session.asks_maths, pupil, devices[pupil.device] > 1, by_hand),
        )
        for pupil in pupils
        if only is None or pupil.child_id == only.child_id
    ]


def _with_attempts(session: ClassSession, tile: ChildTile) -> ChildTile:
    if tile.pupil.table_id is None:
        return tile
    rows = Member.objects.latest_attempts(session.pk, tile.pupil.child_id, session.opened_at)
    attempts = [Tried(*row) for row in rows]
    answers = [each.answer for each in attempts]
    return tile._replace(attempts=tuple(attempts[:ATTEMPTS_SHOWN]), need=needs.need_in(answers))


def _table_tile(table: SessionTable, children: list[ChildTile], game: Table | None) -> TableTile:
    children = [tile._replace(table=table.number) for tile in children]
    if game is None:
        return TableTile(Heading(table.number), children)
    # In playing order, for the order of the names would give hidden ones away.
    unseated = {tile.pupil.child_id: tile for tile in children}
    listening = cast(list[Audience], hub.listeners(table_streams.TOPIC, str(game.game.pk)))
    seated = [
        _in_seat(unseated.pop(seat.child_id), game, seat, listening)
        for seat in game.seats
        if seat.child_id in unseated
    ]
    bots = sum(seat.occupant == Who.BOT for seat in game.seats)
    running = not game.game.finished_at
    deals = len(Deal.objects.made_at(table.pk))
    heading = Heading(table.number, game.game.pk, running, deals, bots)
    return TableTile(heading, [*seated, *unseated.values()])


def _in_seat(tile: ChildTile, game: Table, seat: Seat, listening: list[Audience]) -> ChildTile:
    if game.game.finished_at:
        return tile
    has_turn, need = game.actor == seat.number, tile.need
    signs = [tile.pupil.seen_at, *(attempt.at for attempt in tile.attempts[:1])]
    lately = any(sign and timezone.now() - sign < SILENT_FOR for sign in signs)
    if not lately and not any(seat.number in seats for seats in listening):
        need = Need.DISCONNECTED
    elif seat.bot or (has_turn and game.game.nudged):
        need = Need.IDLE
    return tile._replace(has_turn=has_turn, bot_stands_in=bool(seat.bot), need=need)
