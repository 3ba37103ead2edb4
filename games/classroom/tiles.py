"""What the teacher's live view shows of each table and child."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import timedelta
from typing import cast
from uuid import UUID

from django.db.models import F, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from games.classroom import needs, results, wording
from games.classroom.members import members_of
from games.classroom.models import ClassSession, Member, SessionTable
from games.classroom.needs import Need
from games.models import Seat, Who
from games.tables import streams as table_streams
from games.tables.table import Audience, Table, load_table
from lessons.models import Attempt, Outcome
from sleepingqueens.classes import slowing
from sleepingqueens.live import hub

# A page takes a moment to open its stream, and one that polls never has one.
SILENT_FOR = timedelta(seconds=20)


@dataclass
class ChildTile:
    member: Member
    # Stands for the child while names are hidden.
    number: int
    stars: int = 0
    # Newest first.
    attempts: list[Attempt] = field(default_factory=list)
    need: Need | None = None
    has_turn: bool = False
    bot_stands_in: bool = False
    shares_device: bool = False
    slowed: bool = False

    @property
    def need_words(self) -> object:
        return wording.NEEDS[self.need] if self.need else None


@dataclass
class TableTile:
    table: SessionTable
    children: list[ChildTile]
    bots: int
    games: int


def tiles_of(
    session: ClassSession, only: Collection[UUID] | None = None, game: Table | None = None
) -> tuple[list[TableTile], list[ChildTile]]:
    """The tables, and the children at none. `only` keeps to those children and their tables."""
    everyone = list(members_of(session))
    # Not in the order of the names, which would give them away.
    numbers = {m.pk: n for n, m in enumerate(sorted(everyone, key=lambda m: m.child_id), 1)}
    members = [member for member in everyone if only is None or member.child_id in only]
    ids = [member.child_id for member in members]
    stars, latest = results.stars_by_child(session, ids), _latest_attempts(session, ids)
    slowed = set(slowing.slowed_in(session.classroom).values_list("pk", flat=True))
    devices = [member.device for member in everyone if member.is_here]
    by_table: dict[SessionTable | None, list[ChildTile]] = defaultdict(list)
    for member in members:
        attempts = latest[member.child_id]
        answers = [
            needs.Answer(each.outcome != Outcome.WRONG, each.milliseconds, each.help_shown)
            for each in attempts
        ]
        by_table[member.table].append(
            ChildTile(
                member,
                numbers[member.pk],
                stars[member.child_id],
                attempts,
                need=needs.need_in(answers) if member.table else None,
                shares_device=devices.count(member.device) > 1,
                slowed=member.child_id in slowed,
            )
        )
    tables = [_table_tile(table, tiles, game) for table, tiles in by_table.items() if table]
    return sorted(tables, key=lambda tile: tile.table.number), by_table[None]


def _table_tile(table: SessionTable, children: list[ChildTile], game: Table | None) -> TableTile:
    if game is None or game.game.pk != table.game_id:
        game = load_table(table.game_id) if table.game_id else None
    if game is None:
        return TableTile(table, children, 0, 0)
    seats = {seat.child_id: seat for seat in game.seats}
    for tile in children:
        if seat := seats.get(tile.member.child_id):
            tile.has_turn = game.actor == seat.number
            if not game.game.finished_at:
                tile.bot_stands_in = bool(seat.bot)
                tile.need = _absence(tile, game, seat) or tile.need
    # In playing order, for the order of the names would give hidden ones away.
    order = {child_id: seat.number for child_id, seat in seats.items()}
    children.sort(key=lambda tile: order.get(tile.member.child_id, len(order)))
    bots = sum(seat.occupant == Who.BOT for seat in game.seats)
    return TableTile(table, children, bots, table.deals.count())


def _absence(tile: ChildTile, game: Table, seat: Seat) -> Need | None:
    audiences = cast(list[Audience], hub.listeners(table_streams.TOPIC, str(game.game.pk)))
    signs = [tile.member.seen_at, *(attempt.at for attempt in tile.attempts[:1])]
    lately = any(sign and timezone.now() - sign < SILENT_FOR for sign in signs)
    if not lately and not any(seat.number in seats for seats in audiences):
        return Need.DISCONNECTED
    return Need.IDLE if seat.bot or (tile.has_turn and game.game.nudged) else None


def _latest_attempts(session: ClassSession, ids: list[UUID]) -> dict[UUID, list[Attempt]]:
    newest_first = [F("at").desc(), F("pk").desc()]
    attempts = (
        results.attempts_in(session)
        .filter(child__in=ids)
        .exclude(outcome=Outcome.PASSED_OVER)
        .annotate(place=Window(RowNumber(), partition_by="child", order_by=newest_first))
        .filter(place__lte=needs.LOOKS_BACK)
    )
    latest: dict[UUID, list[Attempt]] = defaultdict(list)
    for attempt in attempts.order_by(*newest_first):
        latest[attempt.child_id].append(attempt)
    return latest
