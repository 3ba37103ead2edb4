"""Putting children at tables and dealing to them. Each function needs the session locked."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any
from uuid import UUID

import msgspec
from django.utils import timezone

from games.classroom import seating
from games.classroom.members import groups_of, members_of, plans_today
from games.classroom.models import ClassSession, Deal, Member, SessionTable, Stage
from games.classroom.today import height
from games.models import Seat, Who
from games.tables import host_controls
from games.tables.new_game import Hosting, bot_seat, child_seat, start_game
from games.tables.table import Table, load_table
from lessons.maths.levels import Plan
from lessons.maths.operations import Operation
from lessons.practice.progress import progress_of_many


def parties_of(session: ClassSession) -> dict[str, list[Member]]:
    """The children here, by device."""
    parties: dict[str, list[Member]] = {}
    for member in members_of(session).filter(removed=False).exclude(device=""):
        parties.setdefault(member.device, []).append(member)
    return parties


def party_on(session: ClassSession, device: str) -> list[Member]:
    return Member.objects.party_on(session.pk, device) if device else []


def seat_everyone(session: ClassSession) -> list[SessionTable]:
    """Gives the tables, which have still to be dealt to."""
    parties = parties_of(session)
    members = [member for party in parties.values() for member in party]
    method = seating.Method(session.seating)
    by_level = method not in (seating.Method.RANDOM, seating.Method.GROUP, seating.Method.HAND)
    levels = _levels(session, members) if by_level else {}
    groups = groups_of(session.classroom_id)
    tables = seating.seat(
        (
            seating.Party(
                device,
                size=len(party),
                level=sum(levels.get(member.child_id, 0) for member in party) / len(party),
                group=next((group for m in party for group in groups.get(m.child_id, ())), None),
                table=_wanted_table(party),
            )
            for device, party in parties.items()
        ),
        method,
        session.table_size,
        session.kind.players[-1],
        Random(),
    )
    laid = SessionTable.objects.bulk_create(SessionTable(session=session, number=n) for n in tables)
    for table in laid:
        _assign([each for party in tables[table.number] for each in parties[str(party.key)]], table)
    return laid


def deal_if_waiting(session: ClassSession, table_id: int) -> None:
    """Unless a child's own page has asked for the deal first, or they have all left."""
    table = session.tables.filter(pk=table_id, game=None).first()
    if session.stage is Stage.PLAYING and table and _sitting_at(session, table):
        deal(session, table)


def place(session: ClassSession, party: list[Member]) -> bool:
    """Gets one device's children into one running game, if it can. True if anything changed."""
    if session.stage is not Stage.PLAYING or session.is_flying or not party:
        return False
    own = {member.table for member in party}
    home = own.pop() if len(own) == 1 else None
    if home and (home.running_game or not session.deals):
        return False
    if home and len(_sitting_at(session, home)) > 1:
        table: SessionTable | None = home
    else:
        table = _table_with_room(session, party, besides=home) or home or _new_table(session)
    if table is None:
        return False
    movers = [member for member in party if member.table != table]
    for member in movers:
        leave_table(member)
    _assign(movers, table)
    if table.running_game:
        _take_bots_seats(session, table, movers)
    else:
        deal(session, table, asked_by=party)
    return True


def leave_table(member: Member) -> None:
    """A bot plays on in their seat, unless they were the last child there."""
    game = _locked_game(member.table) if member.table else None
    if member.table:
        member.wanted_table, member.table = member.table.number, None
        member.save(update_fields=["table", "wanted_table"])
    if game is None or game.game.finished_at:
        return
    for seat in game.seats:
        if seat.child_id == member.child_id:
            if not any(other.child_id for other in game.seats if other is not seat):
                host_controls.call_time(game, at_once=True)
            else:
                host_controls.vacate(game, seat)


def deal(session: ClassSession, table: SessionTable, asked_by: Iterable[Member] = ()) -> None:
    # Those who share a device sit side by side, so that it is passed as seldom as can be.
    members = sorted(_sitting_at(session, table), key=lambda member: member.device)
    plans = plans_today(session, members)
    seats: list[Seat] = [child_seat(each.child, plan=plans[each.child_id]) for each in members]
    size = session.table_size if session.fill_with_bots else session.kind.players[0]
    seats += [bot_seat(session.kind.table_bot) for _ in range(size - len(seats))]
    last = _locked_game(table)
    # A child who was away at the end of that game is not waited for all over again.
    away = {seat.child_id for seat in last.seats if seat.child_id and seat.bot} if last else set()
    away -= {member.child_id for member in asked_by}
    for seat in seats:
        if seat.child_id in away:
            seat.bot = host_controls.STAND_IN
    table.game = start_game(
        session.kind,
        _rules(session, plans.values()),
        seats,
        previous=last.state if last and len(last.seats) == len(seats) else None,
        hosting=Hosting(session.waiting_url, session.thinking_seconds, session.classroom.signs),
    ).game
    table.save()
    Deal.objects.create(table=table, game=table.game)
    table.members.update(seen_at=timezone.now())


def running_games(session: ClassSession) -> list[Table]:
    tables = session.tables.filter(game__isnull=False, game__finished_at=None)
    return [game for table in tables if (game := _locked_game(table))]


def _rules(session: ClassSession, plans: Iterable[Plan]) -> Any:
    """Each child plays their own operations; the table's are all of them."""
    used = {operation for plan in plans for operation in plan.operations}
    rules = msgspec.json.decode(session.rules, type=session.kind.rules_type)
    changes = {"operations": tuple(o for o in Operation if o in used), "own_operations": True}
    return msgspec.structs.replace(
        rules, **{name: value for name, value in changes.items() if hasattr(rules, name)}
    )


def _levels(session: ClassSession, members: list[Member]) -> dict[UUID, float]:
    """The maths a child has today, then how many facts they know."""
    progress = progress_of_many(member.child for member in members)
    return {
        child_id: height(plan) + len(progress[child_id].known_since) / 1000
        for child_id, plan in plans_today(session, members).items()
    }


def _table_with_room(
    session: ClassSession, party: list[Member], besides: SessionTable | None
) -> SessionTable | None:
    """Best is where one of them sits already, then the teacher's choice, then the emptiest."""
    seated = members_of(session).exclude(table=None).order_by()
    sitting = Counter(seated.values_list("table", flat=True))
    bots = Seat.objects.filter(occupant=Who.BOT, game__in=session.tables.values("game"))
    with_a_bot = set(bots.values_list("game", flat=True))
    ranked = []
    for table in session.tables.select_related("game"):
        movers = sum(member.table != table for member in party)
        # Loading a game is slow, and in a big class nearly all are full.
        is_full = movers and table.running_game and table.game_id not in with_a_bot
        if table == besides or not sitting[table.pk] or is_full:
            continue
        if game := _locked_game(table) if table.running_game else None:
            room = 0 if game.game.finished_at else len(_bots_seats(game))
        else:
            room = session.table_size - sitting[table.pk] if session.deals else 0
        if movers <= room:
            rank = movers, table.number != _wanted_table(party), sitting[table.pk]
            ranked.append((rank, table))
    return min(ranked, key=lambda each: each[0])[1] if ranked else None


def _new_table(session: ClassSession) -> SessionTable | None:
    if not session.deals:
        return None
    taken = set(session.tables.values_list("number", flat=True))
    return session.tables.create(number=min(set(range(1, len(taken) + 2)) - taken))


def _take_bots_seats(session: ClassSession, table: SessionTable, members: list[Member]) -> None:
    plans = plans_today(session, members)
    for member in members:
        if game := _locked_game(table):
            host_controls.take_seat(
                game, _bots_seats(game)[0], member.child, plans[member.child_id]
            )


def _bots_seats(game: Table) -> list[Seat]:
    return [seat for seat in game.seats if seat.occupant == Who.BOT]


def _wanted_table(party: list[Member]) -> int | None:
    return next((member.wanted_table for member in party if member.wanted_table), None)


def _sitting_at(session: ClassSession, table: SessionTable) -> list[Member]:
    return Member.objects.sitting_at(session.pk, table.pk)


def _locked_game(table: SessionTable) -> Table | None:
    return load_table(table.game_id, lock=True) if table.game_id else None


def _assign(members: list[Member], table: SessionTable) -> None:
    for member in members:
        member.table = table
    Member.objects.filter(pk__in=[member.pk for member in members]).update(table=table)
