"""Who may run a class's sessions: its teachers, and a substitute on their day."""

from dataclasses import dataclass
from datetime import timedelta
from functools import wraps

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone

from games.classroom.models import ClassSession
from sleepingqueens.accounts import cover
from sleepingqueens.accounts.access import P, View, adult_of, adult_required
from sleepingqueens.accounts.models import Adult, Classroom, Invitation
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.web.htmx import HtmxRequest


@dataclass(frozen=True)
class Host:
    # For a substitute, whoever made their link.
    adult: Adult
    link: Invitation | None = None

    def classroom_or_404(self, classroom_id: int) -> Classroom:
        classes = self.adult.classrooms.all()
        if self.link:
            classes = classes.filter(pk=self.link.classroom_id or 0)
        return get_object_or_404(classes, pk=classroom_id)

    @property
    def sessions(self) -> QuerySet[ClassSession]:
        """Those that ended before a substitute's day are the class's records, and not theirs."""
        found = ClassSession.objects.filter(classroom__teachers=self.adult)
        if self.link:
            today = Q(ended_at=None) | Q(opened_at__gte=self.link.starts_at)
            return found.filter(today, classroom=self.link.classroom_id)
        return found


def host_of(request: HttpRequest) -> Host:
    link = cover.link_at(request.session)
    return Host(link.created_by, link) if link and link.created_by else Host(adult_of(request))


def host_required(view: View[P]) -> View[P]:
    @wraps(view)
    def guarded(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        admitted = view if cover.link_at(request.session) else adult_required(view)
        return admitted(request, *args, **kwargs)

    return guarded


def followed_by(visitor: Visitor) -> QuerySet[ClassSession]:
    """The sessions whose live screens and tables the visitor may watch."""
    if visitor.adult_id:
        return ClassSession.objects.filter(classroom__teachers=visitor.adult_id)
    if visitor.covering:
        # Its last frame sends the screen on to the summary.
        lately = Q(ended_at=None) | Q(ended_at__gte=timezone.now() - timedelta(hours=1))
        return ClassSession.objects.filter(lately, classroom=visitor.covering)
    return ClassSession.objects.none()
