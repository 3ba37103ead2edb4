"""What happens at an open table. Each change wants the table locked, inside `writing()`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from games.house_rules.houses import Circle, House, adults_house, childs_house, circle_field
from games.house_rules.new_games import rules_for
from games.lobby import doorbell, streams
from games.lobby.deals import deal
from games.lobby.models import OpenTable, Place
from games.models import Who
from games.tables.kinds import KINDS, AnyKind
from games.tables.new_game import Hosting
from games.tables.table import encode
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.classes.models import SignIn
from sleepingqueens.database import writing

WAITS_FOR = timedelta(minutes=30)
# Until then an old link explains itself, or leads to its game.
KEPT_FOR = timedelta(days=1)
# Nobody can tap an absent player on the shoulder, so a bot stands in for them in time.
ACROSS_DEVICES = Hosting(thinking_seconds=180)


@writing()
def open_table(
    kind: AnyKind,
    rules: object,
    places: Sequence[Place],
    size: int,
    circle: Circle,
    host: Adult | Child,
) -> OpenTable:
    """A host has one open table at a time, so that nobody can fill a class's home pages."""
    hosted = {"host_adult" if isinstance(host, Adult) else "host_child": host}
    waiting = OpenTable.objects.filter(game=None, expires_at__gt=timezone.now(), **hosted)
    for earlier in waiting.select_for_update():
        close(earlier)
    table = OpenTable.objects.create(
        kind=kind.name,
        rules=encode(rules),
        size=size,
        expires_at=timezone.now() + WAITS_FOR,
        **circle_field(circle),
        **hosted,
    )
    for place in places:
        place.table = table
    Place.objects.bulk_create(places)
    doorbell.ring(circle)
    return table


def join(table: OpenTable, people: Sequence[Adult | Child]) -> None:
    """Seats as many as there is room for, once each. The game starts when the table is full."""
    places = list(table.places.all())
    seated = [place.child or place.adult for place in places]
    newcomers = [person for person in people if person not in seated]
    for number, person in zip(_open_numbers(table, places), newcomers, strict=False):
        if isinstance(person, Child):
            places.append(table.places.create(number=number, occupant=Who.CHILD, child=person))
        else:
            places.append(table.places.create(number=number, occupant=Who.ADULT, adult=person))
    if len(places) == table.size:
        _start(table, places)
    _save(table)


def leave(table: OpenTable, places: Sequence[Place]) -> None:
    table.places.filter(pk__in=[place.pk for place in places]).delete()
    _save(table)


def leave_second_places(keep: Child, duplicate: Child) -> None:
    """For a merge: one child must not be dealt two hands."""
    shared = Place.objects.filter(child=keep).values("table")
    for place in list(Place.objects.filter(child=duplicate, table__in=shared)):
        leave(OpenTable.objects.select_for_update().get(pk=place.table_id), [place])


def start_with_bots(table: OpenTable) -> None:
    places = list(table.places.all())
    for number in _open_numbers(table, places):
        places.append(Place(number=number, occupant=Who.BOT, bot=KINDS[table.kind].table_bot))
    _start(table, places)
    _save(table)


def close(table: OpenTable) -> None:
    table.expires_at = timezone.now()
    _save(table)


def rules_of(table: OpenTable) -> Any:
    """The host's, unless an adult has chosen others for the host's house while it waited."""
    wanted = msgspec.json.decode(table.rules, type=KINDS[table.kind].rules_type)
    # Locks were checked when it was set, and do not bind an adult who set it for their children.
    house = replace(_hosts_house(table), locked=frozenset())
    return rules_for(house, KINDS[table.kind], wanted, wanted_at=table.expires_at - WAITS_FOR)


def clear_old_tables() -> None:
    with writing():
        OpenTable.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR).delete()


def _open_numbers(table: OpenTable, places: Sequence[Place]) -> list[int]:
    return sorted(set(range(table.size)) - {place.number for place in places})


def _start(table: OpenTable, places: Sequence[Place]) -> None:
    table.game = deal(KINDS[table.kind], rules_of(table), places, table.classroom, ACROSS_DEVICES)


def _hosts_house(table: OpenTable) -> House:
    if table.host_adult:
        return adults_house(table.host_adult)
    assert table.host_child
    in_class = SignIn.objects.current().filter(child=table.host_child, classroom=table.classroom)
    return childs_house(table.host_child, table.classroom if in_class.exists() else None)


def _save(table: OpenTable) -> None:
    table.revision += 1
    table.save()
    transaction.on_commit(lambda: streams.publish(table))
    if circle := table.family or table.classroom:
        doorbell.ring(circle)
