"""A frame is everything on one browser's table, as HTML regions that its page swaps in."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.tables.beats import Beat
from games.tables.table import Audience, Table, Viewer


def frame_context(table: Table, seats: Audience) -> dict[str, Any]:
    """Built from an allow-list: the game's row holds the seed and the state, so it stays out."""
    viewer = table.viewer(seats)
    game = table.game
    return {
        "frame_template": f"games/{game.kind}/frame.html",
        "game_id": game.pk,
        "version": game.version,
        "revision": game.revision,
        "viewer": viewer,
        "cover": None if viewer.covered is None else viewer.names[viewer.covered],
        "log": _log(table, viewer),
        **table.kind.scene(table.state, viewer),
    }


def render_frame(table: Table, seats: Audience) -> str:
    return render_to_string("games/frame.html", frame_context(table, seats))


def _log(table: Table, viewer: Viewer) -> SafeString:
    lines = (
        (_log_line(number, beat),)
        for number, events in table.recent_events
        for beat in table.kind.beats(events, viewer)
    )
    return format_html_join("", "{}", lines)


def _log_line(number: int, beat: Beat) -> SafeString:
    return format_html(
        '<li data-move-number="{}" data-effect="{}" data-seat="{}" data-source="{}"'
        ' data-target="{}" data-count="{}"><div class="picture" aria-hidden="true">{}</div>'
        "<p>{}</p></li>",
        number,
        beat.effect,
        "" if beat.seat is None else beat.seat,
        beat.source,
        beat.target,
        beat.count,
        beat.picture,
        beat.text,
    )
