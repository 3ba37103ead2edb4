"""On which days children flew, and their best flights."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import cast
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone

from lessons.flights.models import Flight
from sleepingqueens.accounts.models import Child, Classroom

_FLIGHTS_FOR_A_BEST = 60


def zone_of(child: Child, classroom: Classroom | None = None) -> ZoneInfo:
    """Where the child's day begins: in the class that they came in by, or else at home."""
    circle = classroom or child.families.first() or child.classrooms.last()
    return ZoneInfo(circle.time_zone if circle else "UTC")


def start_of(day: date, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time.min, zone)


def last_midnight(zone: ZoneInfo) -> datetime:
    return start_of(timezone.now().astimezone(zone).date(), zone)


def landings(child_ids: Iterable[UUID], since: datetime) -> dict[UUID, list[datetime]]:
    """Earliest first."""
    found: dict[UUID, list[datetime]] = defaultdict(list)
    flights = Flight.objects.landed().filter(child__in=list(child_ids), landed_at__gte=since)
    for child_id, at in flights.order_by("landed_at").values_list("child", "landed_at"):
        found[child_id].append(cast(datetime, at))
    return found


def days_flown(
    child_ids: Iterable[UUID], zone: ZoneInfo, since: date, until: date
) -> dict[UUID, set[date]]:
    end = start_of(until + timedelta(1), zone)
    found = landings(child_ids, start_of(since, zone))
    days = {pk: {at.astimezone(zone).date() for at in own if at < end} for pk, own in found.items()}
    return defaultdict(set, days)


def flown_today(child_ids: Iterable[UUID], zone: ZoneInfo) -> set[UUID]:
    return set(landings(child_ids, last_midnight(zone)))


def best_seconds(flight: Flight) -> float | None:
    """For an answer, in the child's quickest earlier flight through the same operations."""
    earlier = Flight.objects.landed().filter(
        child=flight.child_id, operations=flight.operations, started_at__lt=flight.started_at
    )
    recent = earlier.only("packed_pace").order_by("-started_at")[:_FLIGHTS_FOR_A_BEST]
    paces = [each.pace for each in recent] if flight.child_id else []
    return min((each.seconds / each.answers for each in paces if each.seconds), default=None)
