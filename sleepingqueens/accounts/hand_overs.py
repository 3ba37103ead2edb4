"""Devices that adults have handed to children: recording, listing and signing them out.

A hand-over rests on one link, a family or class that holds both the adult and the child.
It ends when that link does, whichever code breaks it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.models import Adult, Child, Classroom, Family, HandOver
from sleepingqueens.accounts.sessions import dismiss_children, replace_child
from sleepingqueens.database import writing

KINDS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": _("Android tablet or phone"),
    "CrOS": "Chromebook",
    # An iPad calls itself a Mac.
    "Macintosh": _("iPad or Mac"),
    "Windows": _("Windows computer"),
}


@dataclass
class Device:
    """One browser's hand-overs. `id` is that of the first: a session's key is a secret."""

    id: int
    kind: str
    adult: Adult | None
    at: datetime
    time_zone: ZoneInfo
    children: list[Child] = field(default_factory=list)


@writing()
def record(request: HttpRequest, adult: Adult, children: Iterable[Child]) -> None:
    request.session.save()
    kind = re.search("|".join(KINDS), request.headers.get("User-Agent", ""))
    for child in children:
        family = child.families.filter(adults=adult).order_by("pk").first()
        classes = child.classrooms.filter(teachers=adult)
        classes = classes.order_by(F("archived_at").desc(nulls_first=True))
        HandOver.objects.create(
            session_id=str(request.session.session_key),
            child=child,
            adult=adult,
            family=family,
            classroom=None if family else classes.first(),
            kind=kind[0] if kind else "",
        )


def seen_by(adult: Adult) -> QuerySet[HandOver]:
    """Those of the adult's own families and classes. No household sees another's."""
    return HandOver.objects.filter(
        Q(family__in=adult.families.all()) | Q(classroom__in=adult.classrooms.all())
    )


def granted_by(adult: Adult) -> QuerySet[HandOver]:
    """With those that nobody is named for, if they could have been this adult's."""
    return seen_by(adult).filter(_made_by(adult))


def devices(hand_overs: QuerySet[HandOver]) -> list[Device]:
    """The devices on which these still let a child play, newest first."""
    found: dict[str, Device] = {}
    current = hand_overs.filter(session__expire_date__gt=timezone.now())
    current = current.select_related("session", "child", "adult", "family", "classroom")
    for each in current.order_by("pk"):
        cards = each.session.get_decoded().get("children", {})
        circle = each.family or each.classroom
        if circle and cards.get(str(each.child_id)) == each.child.card_version:
            kind, zone = str(KINDS.get(each.kind, _("Device"))), ZoneInfo(circle.time_zone)
            device = Device(each.pk, kind, each.adult, each.at, zone)
            device = found.setdefault(each.session_id, device)
            if each.child not in device.children:
                device.children.append(each.child)
    return sorted(found.values(), key=lambda device: device.at, reverse=True)


@writing()
def end(hand_overs: QuerySet[HandOver]) -> None:
    """Any other child on the same device stays signed in."""
    leaving: defaultdict[str, set[UUID]] = defaultdict(set)
    for key, child_id in hand_overs.values_list("session", "child"):
        leaving[key].add(child_id)
    for key, child_ids in leaving.items():
        HandOver.objects.filter(session=key, child__in=child_ids).delete()
        dismiss_children(key, child_ids)


def follow_merge(keep: Child, duplicate: Child) -> None:
    """The family's tablet plays on as the one child that the two records become."""
    for key in set(duplicate.hand_overs.values_list("session", flat=True)):
        replace_child(key, duplicate, keep)


def on_link_broken(
    circle: Family | Classroom, child_ids: list[UUID], adult: Adult | None, **_: Any
) -> None:
    lost = circle.hand_overs.filter(child__in=child_ids)
    end(lost.filter(_made_by(adult)) if adult else lost)


def _made_by(adult: Adult) -> Q:
    return Q(adult=adult) | Q(adult=None, at__gte=adult.created_at)
