"""Draws the tabs of the school, class or child that a page is about."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django import template
from django.db.models import F
from django.http import HttpRequest
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from sleepingqueens.accounts.access import children_of
from sleepingqueens.accounts.former_pupils import has_moved_on
from sleepingqueens.accounts.models import Adult, Classroom, School
from sleepingqueens.web import tabs

register = template.Library()


@dataclass
class Subject:
    name: str
    # Of a page, by its route. Empty for one that is not this adult's to see.
    address: Callable[[str], str]
    face: str = ""
    # The name and address of whatever holds it.
    trail: list[tuple[str, str]] = field(default_factory=list)


@register.simple_tag(takes_context=True)
def page_tabs(context: Context) -> str:
    request = context.get("request")
    adult = getattr(request, "user", None)
    if request is None or not isinstance(adult, Adult) or request.resolver_match is None:
        return ""
    route = request.resolver_match.url_name or ""
    for bar, find in ((tabs.SCHOOL, _school), (tabs.CLASS, _class), (tabs.CHILD, _child)):
        current = next((tab for tab in bar if tab.holds(route)), None)
        if current and (subject := find(context, request, adult)):
            return _drawn(subject, bar, current, route)
    return ""


def _drawn(subject: Subject, bar: tuple[tabs.Tab, ...], current: tabs.Tab, route: str) -> str:
    def first_address(tab: tabs.Tab) -> str:
        return next(filter(None, (subject.address(page.route) for page in tab.pages)), "")

    context = {
        "subject": subject,
        "tabs": [(tab, address, tab is current) for tab in bar if (address := first_address(tab))],
        "pages": [
            (p, to, p.holds(route)) for p in current.pages if (to := subject.address(p.route))
        ],
    }
    return render_to_string("accounts/tabs.html", context)


def _school(context: Context, request: HttpRequest, adult: Adult) -> Subject | None:
    school = context.get("school")
    if not isinstance(school, School):
        return None
    return Subject(school.name, lambda route: reverse(route, args=[school.pk]))


def _class(context: Context, request: HttpRequest, adult: Adult) -> Subject | None:
    room = context.get("classroom")
    if not isinstance(room, Classroom):
        return None

    def address(route: str) -> str:
        if room.archived_at and route in ("house_choice", "class_cardboard"):
            return ""
        return reverse(route, args=[f"class-{room.pk}" if route == "house_choice" else room.pk])

    holder = _("Classes"), reverse("classes")
    if room.school_id and adult.posts.filter(school=room.school_id, is_lead=True).exists():
        holder = str(room.school), reverse("school", args=[room.school_id])
    return Subject(room.name, address, trail=[holder])


def _child(context: Context, request: HttpRequest, adult: Adult) -> Subject | None:
    named: dict[str, Any] = request.resolver_match.kwargs if request.resolver_match else {}
    # Not the page's own: a form writes to its instance even when it is refused.
    if (child := children_of(adult).filter(pk=named["child_id"]).first()) is None:
        return None
    wanted, room = str(named.get("classroom_id") or request.GET.get("class", "")), None
    if wanted or not child.families.filter(adults=adult).exists():
        latest_first = F("archived_at").desc(nulls_first=True), "-pk"
        rooms = child.classrooms.filter(teachers=adult).order_by(*latest_first)
        room = next((each for each in rooms if wanted in ("", str(each.pk))), None)
    is_former = room is not None and room.archived_at is not None and has_moved_on(adult, child)

    def address(route: str) -> str:
        if route == ("edit_child" if room else "pupil") or (
            is_former and route not in tabs.FORMER_PUPIL
        ):
            return ""
        if room and route == "pupil":
            return reverse(route, args=[room.pk, child.pk])
        return reverse(route, args=[child.pk], query={"class": room.pk} if room else None)

    holder = (
        (room.name, reverse("classroom", args=[room.pk]))
        if room
        else (_("Family"), reverse("family"))
    )
    return Subject(child.display_name, address, child.avatar, [holder])
