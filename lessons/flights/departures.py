"""Beginning a flight, finding one to resume, and changing its maths."""

from datetime import datetime
from random import Random
from uuid import UUID

from django.utils import timezone

from lessons.flights.models import ACTIVITY, Flight
from lessons.maths.course import set_out
from lessons.maths.levels import Plan
from lessons.maths.mastery import Mastery
from lessons.maths.pace import RECENT_FLIGHTS
from lessons.maths.rehearsal import AT_ONCE
from lessons.maths.support import Support
from lessons.models import Activity
from lessons.practice.learners import learner_of, locked_learner
from lessons.practice.progress import mastery_of
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing


@writing()
def take_off(
    child: Child | None, plan: Plan, *, device: str = "", host: tuple[str, str] = ("", "")
) -> Flight:
    """A guest is None, with their `device`. `host` is a session's page and its stream."""
    now = timezone.now()
    flight = Flight(child=child, device=device, host_url=host[0], host_stream=host[1])
    earlier = Flight.objects.filter(child=child, device=device).exclude(answered_at=None)
    recent = list(earlier.defer("packed_course").order_by("-started_at")[:RECENT_FLIGHTS])
    if child:
        flight.activity = Activity.objects.create(kind=ACTIVITY, started_at=now)
    flight.started_at = now
    flight.guests_mastery = recent[0].guests_mastery if recent else Mastery()
    paces = [each.pace for each in reversed(recent)]
    learner = learner_of(child) if child else None
    mastery = learner.standing.mastery if learner else flight.guests_mastery
    support = tuple(learner.support) if learner else ()
    at_once = 1 if Support.FEWER_NEW in support else AT_ONCE
    flight.course = set_out(plan, mastery, paces, now.timestamp(), Random(), at_once)
    flight.course.support = support
    flight.store()
    return flight


@writing(alone=True)
def fly_or_resume(child: Child, plan: Plan, since: datetime) -> Flight:
    """Goes back to a flight that was left since then, unless the plan has lost its maths."""
    locked_learner(child)
    left = child.flights.filter(landed_at=None, started_at__gte=since).exclude(packed_course=b"")
    flight = left.filter(host_url="").order_by("started_at").last()
    if flight is None:
        return take_off(child, plan)
    change_plan(flight.pk, plan)
    return flight


@writing()
def change_plan(flight_id: UUID, plan: Plan) -> None:
    flight = Flight.objects.lock(flight_id)
    if flight and not flight.landed_at and flight.course.plan != plan:
        now = timezone.now().timestamp()
        flight.course.change_plan(plan, _mastery_in(flight), now, Random())
        flight.store()


def _mastery_in(flight: Flight) -> Mastery:
    return mastery_of(flight.child) if flight.child else flight.guests_mastery
