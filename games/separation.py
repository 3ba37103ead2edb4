"""Games outside a session whose players no longer belong together. A bot takes the seats left."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Q

from games.models import Seat
from games.tables import host_controls
from games.tables.table import Table, load_table
from sleepingqueens.accounts.access import present_children_of
from sleepingqueens.accounts.models import Adult
from sleepingqueens.database import writing


def on_link_broken(child_ids: list[UUID], **_: Any) -> None:
    # After the commit, since a move breaks one link and makes another.
    transaction.on_commit(partial(_free_seats, child_ids), robust=True)


def _free_seats(child_ids: list[UUID]) -> None:
    theirs = Seat.objects.filter(child__in=child_ids, game__finished_at=None, game__deal=None)
    people = Seat.objects.filter(game__in=theirs.values("game")).exclude(child=None, adult=None)
    shared = people.values("game").annotate(players=Count("pk")).filter(players__gt=1)
    for game_id in list(shared.order_by("game").values_list("game", flat=True)):
        with writing():
            if (table := load_table(game_id, lock=True)) and table.actor is not None:
                for seat in _parted(table, child_ids):
                    host_controls.vacate(table, seat)


def _parted(table: Table, leaving: list[UUID]) -> list[Seat]:
    children = [seat for seat in table.seats if seat.child_id]
    ids = [seat.child_id for seat in table.seats if seat.child_id]
    carers = Adult.objects.filter(Q(families__children__in=ids) | Q(classrooms__children__in=ids))
    reach = {
        adult.pk: set(present_children_of(adult).filter(pk__in=ids).values_list("pk", flat=True))
        for adult in carers.distinct().order_by("pk")
    }
    strangers = [seat for seat in table.seats if seat.adult_id and not reach.get(seat.adult_id)]
    if table.game.thinking_seconds:
        # Across devices, a bot stands in by itself for a child who does not come back.
        return strangers
    # On one device, only children whom one adult can hand it to could ever take their turns.
    groups = [own for own in reach.values() if own] or [set(ids)]
    together = max(groups, key=lambda own: (len(own), len(own - set(leaving))))
    return strangers + [seat for seat in children if seat.child_id not in together]
