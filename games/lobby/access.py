"""Who may see, join and run an open table."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone

from games.lobby.models import OpenTable, Place
from games.tables.table import holds
from sleepingqueens.accounts.models import Classroom, Family
from sleepingqueens.accounts.visitor import Visitor

MOST_LISTED = 15


def may_see(visitor: Visitor, table: OpenTable) -> bool:
    return (
        is_host(visitor, table)
        or bool(own_places(visitor, table))
        or may_join(table, visitor.adult_id, visitor.child_ids)
    )


def may_join(table: OpenTable, adult_id: int | None, child_ids: Collection[UUID]) -> bool:
    return _open_to(adult_id, child_ids).filter(pk=table.pk).exists()


def is_host(visitor: Visitor, table: OpenTable) -> bool:
    if table.host_adult_id:
        return table.host_adult_id == visitor.adult_id
    if table.host_child_id in visitor.playing_ids:
        return True
    return any(place.child_id == table.host_child_id for place in own_places(visitor, table))


def own_places(visitor: Visitor, table: OpenTable) -> list[Place]:
    return [place for place in table.places.all() if holds(visitor, place.seat)]


def waiting_for(visitor: Visitor) -> list[OpenTable]:
    """The tables that have a seat for whoever is playing here, newest first."""
    if not (visitor.adult_id or visitor.playing_ids):
        return []
    tables = _open_to(visitor.adult_id, visitor.playing_ids)
    waiting = with_places(tables).filter(game=None, expires_at__gt=timezone.now())
    return list(waiting.order_by("-expires_at")[:MOST_LISTED])


def with_places(tables: QuerySet[OpenTable]) -> QuerySet[OpenTable]:
    places = Place.objects.select_related("child", "adult")
    return tables.prefetch_related(Prefetch("places", places))


def _open_to(adult_id: int | None, child_ids: Collection[UUID]) -> QuerySet[OpenTable]:
    if adult_id:
        families = Family.objects.filter(adults=adult_id)
        classes = Classroom.objects.filter(teachers=adult_id)
    else:
        families = Family.objects.filter(children__in=child_ids)
        classes = Classroom.objects.filter(children__in=child_ids)
    current = classes.filter(archived_at=None)
    return OpenTable.objects.filter(Q(family__in=families) | Q(classroom__in=current))
