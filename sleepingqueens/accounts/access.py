"""Who may see whom. Outsiders get 404, so that an address confirms nothing."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec
from uuid import UUID
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from sleepingqueens.accounts.former_pupils import MovedOn, refuse_if_moved_on
from sleepingqueens.accounts.models import Adult, Child, Classroom, Enrolment, Family
from sleepingqueens.accounts.staff import schools_led_by, taught_by
from sleepingqueens.accounts.visitor import session_children, visitor_of
from sleepingqueens.web.htmx import HtmxRequest

P = ParamSpec("P")
View = Callable[Concatenate[HtmxRequest, P], HttpResponseBase]


def adult_of(request: HttpRequest) -> Adult:
    """The signed-in adult; 404 for anybody else."""
    if not isinstance(request.user, Adult):
        raise Http404
    return request.user


def adult_required(view: View[P]) -> View[P]:
    """Sends guests and children to the sign-in page."""

    @wraps(view)
    def guarded(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if request.user.is_authenticated:
            try:
                return view(request, *args, **kwargs)
            except MovedOn as refusal:
                return _what_is_left_of(request, refusal.child)
        # Only a GET can be repeated after signing in.
        response = redirect_to_login(request.get_full_path() if request.method == "GET" else "")
        if request.htmx:
            return HttpResponseClientRedirect(response["Location"])
        return response

    return guarded


def _what_is_left_of(request: HttpRequest, child: Child) -> HttpResponseBase:
    message = _(
        "%(name)s has moved on since your class was archived, so that page is closed to you."
    )
    messages.warning(request, message % {"name": child.display_name})
    classroom = child.classrooms.filter(teachers=adult_of(request)).latest("archived_at")
    return redirect("pupil", classroom.pk, child.pk)


def admin_required(view: View[P]) -> View[P]:
    @wraps(view)
    def guarded(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        if not adult_of(request).is_admin:
            raise Http404
        return view(request, *args, **kwargs)

    return adult_required(guarded)


def children_of(adult: Adult) -> QuerySet[Child]:
    """Every child in the adult's families and classes, once each. An admin sees no more."""
    at_home = Family.children.through.objects.filter(family__adults=adult).values("child")
    in_class = Enrolment.objects.filter(classroom__teachers=adult).values("child")
    return Child.objects.filter(Q(pk__in=at_home) | Q(pk__in=in_class)).order_by(
        "display_name", "created_at"
    )


def present_children_of(adult: Adult) -> QuerySet[Child]:
    """Those whom the adult may have play: an archived class's are left out."""
    taught = Enrolment.objects.filter(classroom__teachers=adult, classroom__archived_at=None)
    at_home = children_at_home(adult).values("pk")
    return children_of(adult).filter(Q(pk__in=at_home) | Q(pk__in=taught.values("child")))


def children_at_home(adult: Adult) -> QuerySet[Child]:
    return Child.objects.filter(families__adults=adult).distinct().order_by("created_at")


def first_page_of(adult: Adult) -> str:
    """Where signing in leads."""
    if children_at_home(adult).exists():
        return reverse("family")
    school = schools_led_by(adult).first()
    if school and not taught_by(adult).filter(archived_at=None).exists():
        return reverse("school", args=[school.pk])
    return reverse("classes" if adult.classrooms.exists() else "family")


def child_or_404(request: HttpRequest, child_id: UUID) -> Child:
    """Turns back a teacher whose archived class the child has moved on from."""
    return refuse_if_moved_on(adult_of(request), child_on_record_or_404(request, child_id))


def child_on_record_or_404(request: HttpRequest, child_id: UUID) -> Child:
    """For a page that shows nothing later than an archived class's `records_end`."""
    return get_object_or_404(children_of(adult_of(request)), pk=child_id)


def playing_children(request: HttpRequest) -> list[Child]:
    """The children playing at this browser now. Asking again costs no query."""
    children = {child.pk: child for child in session_children(request.session)}
    return [children[each] for each in visitor_of(request.session).playing_ids]


def homes_of(adult: Adult) -> list[Family]:
    """The adult's families, earliest first. One with nobody else in it gives way to any other."""
    members = Family.adults.through.objects
    others = members.filter(family=OuterRef("family")).exclude(adult=adult)
    children = Family.children.through.objects.filter(family=OuterRef("family"))
    links = members.filter(adult=adult).select_related("family").order_by("pk")
    homes = [link.family for link in links.filter(Exists(others) | Exists(children)) or links[:1]]
    return homes or [adult.families.create(language=adult.language)]


def family_of(adult: Adult) -> Family:
    """The adult's own family, which joining another does not change."""
    return homes_of(adult)[0]


def home_or_404(request: HttpRequest) -> Family:
    """The adult's family that the address names as `?family=`, or else their own."""
    for home in homes_of(adult_of(request)):
        if request.GET.get("family") in (None, str(home.pk)):
            return home
    raise Http404


def time_zone_for(adult: Adult, child: Child) -> ZoneInfo:
    """The zone of the family, or else the class, through which the adult knows the child."""
    circle = (
        Family.objects.filter(adults=adult, children=child).first()
        or Classroom.objects.filter(teachers=adult, children=child).last()
    )
    return ZoneInfo(circle.time_zone if circle else "UTC")
