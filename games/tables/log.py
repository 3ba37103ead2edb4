"""The last moves as lines of the log, which the page also plays out."""

from dataclasses import replace

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.tables.beats import Beat
from games.tables.table import Table, Viewer
from sleepingqueens.web.html_cache import remembered


def log_html(table: Table, viewer: Viewer) -> SafeString:
    """A stored move never changes, so each is put into words once for a viewer."""
    told = _told_to(table.game.pk, viewer.seats, tuple(viewer.names))
    lines = {number: told.get(number) for number in table.recent_moves}
    if untold := [number for number, line in lines.items() if line is None]:
        # Without whose hand is on screen, which the key does not hold.
        reader = replace(viewer, seat=None, covered=None)
        for number, events in table.events_from(untold[0]):
            beats = table.kind.beats(events, reader)
            lines[number] = "".join(_line(number, beat) for beat in beats)
        told.clear()
        told.update(lines)
    return SafeString("".join(filter(None, lines.values())))


@remembered(1536)
def _told_to(*viewer: object) -> dict[int, str | None]:
    return {}


def _line(number: int, beat: Beat) -> SafeString:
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
