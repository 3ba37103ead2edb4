"""One child can be seen from home and from school, each with its own time zone and plan."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import F
from django.http import Http404, HttpRequest

from sleepingqueens.accounts.access import adult_of, child_on_record_or_404
from sleepingqueens.accounts.models import Child, Classroom


@dataclass(frozen=True)
class Viewpoint:
    child: Child
    zone: ZoneInfo
    # None from home.
    classroom: Classroom | None

    @property
    def signs(self) -> str:
        return self.classroom.signs if self.classroom else self.child.default_signs

    @property
    def until(self) -> datetime | None:
        """An archived class sees nothing later."""
        return self.classroom.archived_at if self.classroom else None


def viewpoint_or_404(request: HttpRequest, child_id: UUID) -> Viewpoint:
    """The class that `?class=` names, else the adult's family, else their newest class."""
    child, adult = child_on_record_or_404(request, child_id), adult_of(request)
    named = request.GET.get("class")
    if not named and (family := child.families.filter(adults=adult).first()):
        return Viewpoint(child, ZoneInfo(family.time_zone), None)
    latest_first = F("archived_at").desc(nulls_first=True), "-pk"
    for classroom in child.classrooms.filter(teachers=adult).order_by(*latest_first):
        if not named or named == str(classroom.pk):
            return Viewpoint(child, ZoneInfo(classroom.time_zone), classroom)
    raise Http404


def zone_name(zone: ZoneInfo) -> str:
    return zone.key.replace("_", " ")
