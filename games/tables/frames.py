"""A frame is everything on one browser's table, as HTML regions that its page swaps in."""

from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation

from games.tables.first_frame import opening_html
from games.tables.lantern import lantern_html
from games.tables.locale import language_at, languages_at, seen_from, signs_at
from games.tables.log import log_html
from games.tables.table import Audience, Table, Viewer
from lessons.questions.rendering import question_html


def frame_context(table: Table, seats: Audience) -> dict[str, Any]:
    """Built from an allow-list: the game's row holds the seed and the state, so it stays out."""
    viewer = table.viewer(seats)
    game = table.game
    running = table.actor is not None
    guide = table.kind.guide(table, viewer)
    return {
        "frame_template": f"games/{game.kind}/frame.html",
        "language": translation.get_language(),
        "game_id": game.pk,
        "version": str(game.version),
        "revision": str(game.revision),
        "viewer": viewer,
        "host_url": game.host_url,
        "seconds_left": game.deadline and f"{(game.deadline - timezone.now()).total_seconds():.1f}",
        "paused": running and game.paused,
        "nudged": viewer.names[table.actor] if game.nudged and table.actor in seats else None,
        "away": [viewer.names[n] for n in seats if running and viewer.names[n].is_away],
        "cover": None if viewer.covered is None else viewer.names[viewer.covered],
        "stars": "" if viewer.seat is None else str(table.seats[viewer.seat].stars),
        "star_counts": [(viewer.names[n], table.seats[n].stars) for n in seats],
        "may_practise": table.may_practise(seats),
        "asked": _asked(table, viewer),
        "lantern": lantern_html(table, seats),
        # For the result, which tells each child here what they gained.
        "own_seats": () if running else [table.seats[n] for n in seats],
        "check": _check(table, viewer),
        "guide": guide,
        "taps": tuple((guide and guide["taps"]) or ()),
        "log": log_html(table, viewer),
        # Only a whole page asks for it.
        "opening": partial(opening_html, table, viewer),
        "is_shared": len(seats) > 1,
        "uncovered": viewer.seat is not None and table.kind.has_secrets(table.state),
        "holder": viewer.names[table.holder(seats)] if seats else None,
        "holder_seat": str(table.holder(seats)) if seats else "",
        "activity_id": game.activity_id,
        "other_logs": _other_logs(table, viewer) if len(seats) > 1 else (),
        **table.kind.scene(table.state, viewer),
    }


def render_frame(table: Table, seats: Audience) -> str:
    with seen_from(table, seats):
        return render_to_string("games/frame.html", frame_context(table, seats))


def final_frame(table: Table, seats: Audience) -> str:
    """For a table that will not change again: a move's reply and its push share one drawing."""
    key = seats, language_at(table, seats), signs_at(table, seats)
    if key not in table.final_frames:
        table.final_frames[key] = render_frame(table, seats)
    return table.final_frames[key]


def _other_logs(table: Table, viewer: Viewer) -> list[tuple[str, str]]:
    """The moves are told to whoever still holds the device, who may speak another language."""
    logs: list[tuple[str, str]] = []
    for language in sorted(languages_at(table, viewer.seats) - {translation.get_language()}):
        with translation.override(language):
            logs.append((language, log_html(table, viewer)))
    return logs


def _asked(table: Table, viewer: Viewer) -> dict[str, Any] | None:
    question = table.question_for(viewer.seats)
    if question is None or viewer.seat is None:
        return None
    seat = table.seats[viewer.seat]
    waiting = question == seat.waiting_question
    move = table.held_move(seat) if seat.held_move and not waiting else None
    asker = table.kind.asker(table.state, viewer.seat, move)
    return {
        "html": question_html(question, reverse("table_answer", args=[table.game.pk])),
        "asker": asker.picture,
        "words": asker.words % {"name": viewer.names[viewer.seat].name},
        "who": viewer.names[viewer.seat],
        "waiting": waiting,
    }


def _check(table: Table, viewer: Viewer) -> dict[str, Any] | None:
    check = table.check
    if check is None or check.seat != viewer.seat:
        return None
    names = viewer.names
    return {"bot": names[check.bot], "who": names[check.seat], "equation": check.shown.text}
