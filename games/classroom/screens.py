"""The HTML of a session's three live screens. static/js/classroom/tiles.js puts it in place."""

import time
from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.classroom import flight_screens, flights, results, wording
from games.classroom.flock import flock_of
from games.classroom.members import maths_today, members_of
from games.classroom.models import ClassSession, Member, SessionTable, Stage
from games.classroom.tiles import tile_of, tiles_of
from games.models import Seat
from games.tables.table import Table
from lessons.practice.plans import plans_for
from sleepingqueens.classes.devices import MOST_ON_A_DEVICE
from sleepingqueens.languages import signs


def room(session: ClassSession) -> SafeString:
    """The whole of the teacher's live view."""
    context = _context(session)
    if session.is_flying:
        return _drawn("classroom/room.html", context | flight_screens.for_teacher(session))
    tables, unseated = tiles_of(session)
    context |= {
        "tables": tables,
        "seated": [child for table in tables for child in table.children],
        "here": [tile for tile in unseated if tile.is_here],
        "away": [tile for tile in unseated if not tile.is_here],
        "stars": results.class_stars(session),
    }
    if session.stage is Stage.JOINING:
        context["beyond"] = _beyond_their_plans(session, list(members_of(session)))
    return _drawn("classroom/room.html", context)


def room_table(
    session: ClassSession, table: SessionTable, game: Table, only: Seat | None = None
) -> str:
    """One table's tiles, or only one seat's."""
    context = _context(session) | {"table": tile_of(session, table, game, only)}
    return _drawn("classroom/changed.html#table", context)


def room_total(session: ClassSession) -> str:
    context = _context(session) | {"stars": results.class_stars(session)}
    return _drawn("classroom/changed.html#total", context)


def projector(session: ClassSession) -> SafeString:
    context = _context(session)
    if session.is_flying:
        return _drawn("classroom/sunrise.html", context | flight_screens.sunrise(session))
    members = list(members_of(session))
    here = [member for member in members if member.is_here]
    context |= {"here": here, "pupils": len(members), "stars": results.class_stars(session)}
    return _drawn("classroom/board.html", context)


def projector_total(session: ClassSession) -> str:
    context = _context(session) | {"stars": results.class_stars(session)}
    return _drawn("classroom/board.html#total", context)


def waiting(session: ClassSession, child_ids: Collection[UUID]) -> SafeString:
    context = _context(session)
    members = list(members_of(session).filter(child__in=child_ids))
    stars = results.stars_by_child(session, list(child_ids))
    context |= {
        "members": [(member, stars[member.child_id]) for member in members],
        "has_stars": any(stars[member.child_id] for member in members),
        "go": table_url(session, members),
        "removed": all(member.removed for member in members),
        "over": session.stage is Stage.ENDED
        or (session.started_at and not session.deals and not session.is_flying),
        "most_on_a_device": MOST_ON_A_DEVICE,
    }
    if session.is_flying:
        own = [each for each in flock_of(session) if each.child_id in child_ids and each.device]
        due = flights.still_to_fly(own)
        context["flyers"] = " ".join(str(each.child_id) for each in own)
        context["landed"] = bool(own) and not due and session.stage is Stage.PLAYING
        context["go"] = due and session.stage is Stage.PLAYING and session.waiting_url
    if context["over"]:
        context["stars"] = results.class_stars(session)
    return _drawn("classroom/waiting_room.html", context)


def table_url(session: ClassSession, members: list[Member]) -> str | None:
    games = (member.table.running_game for member in members if member.table)
    game = next(filter(None, games), None)
    return game.get_absolute_url() if game and not session.ended_at else None


def _drawn(template: str, context: dict[str, Any]) -> SafeString:
    with signs.override(context["session"].classroom.signs):
        return render_to_string(template, context)


def _context(session: ClassSession) -> dict[str, Any]:
    # Taken before anything is read, so that pages can drop a message that was overtaken.
    stamp = time.time_ns() // 1000
    seconds = max(0, round(session.time_left.total_seconds()))
    return {"session": session, "stamp": str(stamp), "seconds": str(seconds)}


def _beyond_their_plans(session: ClassSession, members: list[Member]) -> list[tuple[Any, str]]:
    maths = maths_today(session, members)
    changed = [member.child for member in members if maths[member.child_id].operations]
    plans = plans_for(changed, session.classroom) if changed else {}
    return [
        (child, wording.maths_name(maths[child.pk]))
        for child in changed
        if maths[child.pk].goes_beyond(plans[child.pk])
    ]
