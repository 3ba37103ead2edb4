"""A child's own things, wherever a page shows them."""

from typing import Any

from django import template

from games.castle.models import BOLD, PREFERENCES
from games.castle.news import gains_in
from games.castle.wardrobe import choices_of, outfit_of
from games.models import Seat
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.visitor import session_children

register = template.Library()
register.simple_tag(gains_in)
register.filter("outfit", lambda child: outfit_of(child or None))

LAST_EARLY_YEAR = 1


@register.simple_tag(takes_context=True)
def players_here(context: template.RequestContext) -> dict[str, Any]:
    """The choices of the children in this flight, at this table, or else playing now."""
    request, seats = context.request, {}
    children = playing_children(request)
    if flight := context.get("flight"):
        children = [each for each in children if each.pk == flight.child_id]
    elif (game_id := context.get("game_id")) and (here := session_children(request.session)):
        seated = Seat.objects.filter(
            game=game_id, child__in=here, number__in=context["viewer"].seats
        )
        seats = dict(seated.values_list("child", "number"))
        children = [each for each in here if each.pk in seats]
    chosen = [(child, choices_of(child)) for child in children]
    return {
        "is_bold": bool(chosen) and all(choices.look == BOLD for _child, choices in chosen),
        "preferences": [
            {name: getattr(choices, name) for name in PREFERENCES}
            | {
                "child": child.pk,
                "seat": seats.get(child.pk),
                # Never in class, where thirty tablets would all talk.
                "early": child.school_year <= LAST_EARLY_YEAR
                and "classroom" not in request.session,
            }
            for child, choices in chosen
        ],
    }
