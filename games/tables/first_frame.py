"""The table as it was dealt, for a player who arrives after others have opened the game."""

import msgspec
from django.template.loader import render_to_string

from games.models import Who
from games.tables.table import Table, Viewer


def opening_html(table: Table, viewer: Viewer) -> str:
    """The regions from which the page plays out the first moves. Empty if there is no call to."""
    game = table.game
    if not (viewer.seats and game.version and 0 in table.recent_moves) or table.actor is None:
        return ""
    if game.moves.filter(seat__in=viewer.seats).exclude(made_by=Who.BOT).exists():
        return ""
    dealt = msgspec.json.decode(game.moves.get(number=0).move, type=table.kind.state_type)
    return render_to_string(f"games/{game.kind}/opening.html", table.kind.scene(dealt, viewer))
