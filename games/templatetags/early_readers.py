"""Whether a page is in front of a child who is unlikely to read it."""

from django import template

from games.models import Seat
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.visitor import session_children

register = template.Library()

LAST_EARLY_YEAR = 1


@register.simple_tag(takes_context=True)
def early_reader(context: template.RequestContext) -> bool:
    """At this table, or else playing now. Never in class, where thirty tablets would all talk."""
    request, game_id = context.request, context.get("game_id")
    if "classroom" in request.session:
        return False
    here = session_children(request.session) if game_id else playing_children(request)
    young = [child for child in here if child.school_year <= LAST_EARLY_YEAR]
    if young and game_id:
        return Seat.objects.filter(game=game_id, child__in=young).exists()
    return bool(young)
