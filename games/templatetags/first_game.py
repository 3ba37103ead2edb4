"""Who has never played, and so is offered the guided game first."""

from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Seat, Who
from games.queens_table.kind import QUEENS
from sleepingqueens.accounts.models import Child

register = template.Library()


@register.filter
def never_played(children: list[Child]) -> list[Child]:
    played = set(_seats().filter(child__in=children).values_list("child", flat=True).distinct())
    return [child for child in children if child.pk not in played]


@register.filter
def is_new_guest(request: HttpRequest) -> bool:
    if request.user.is_authenticated:
        return False
    device = request.session.get("device")
    return not (device and _seats().filter(occupant=Who.GUEST, device=device).exists())


def _seats() -> QuerySet[Seat]:
    """A Tea Party teaches nothing of the card game."""
    return Seat.objects.filter(game__kind=QUEENS.name)
