"""One adult's email about one week, in the report's own sentences."""

from datetime import date, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from lessons.assignments.routines import flying_line
from lessons.reports.periods import Period, today_in
from lessons.reports.weekly import digests, digests_at_home
from lessons.weekly_email.models import Subscription
from sleepingqueens.accounts.access import time_zone_for
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.accounts.staff import taught_by
from sleepingqueens.classes.access import pupils_of


def last_whole_week(adult: Adult) -> date:
    """The Monday of the latest week that is over in all the adult's families and classes."""
    homes = adult.families.exclude(children=None).values_list("time_zone", flat=True)
    classes = taught_by(adult).filter(archived_at=None).values_list("time_zone", flat=True)
    today = min(today_in(ZoneInfo(zone)) for zone in {*homes, *classes} or {"UTC"})
    return Period.week_of(today - timedelta(7)).since


def letter_for(subscription: Subscription, monday: date) -> EmailMultiAlternatives | None:
    """None for an adult with no children and no pupils."""
    adult = subscription.adult
    rooms = taught_by(adult).filter(archived_at=None).exclude(children=None).order_by("name")
    children, classes = digests_at_home(adult, monday), [_class(room, monday) for room in rooms]
    if not children and not classes:
        return None
    site = settings.PUBLIC_URL or subscription.site_address
    stop = site + reverse("unsubscribe", args=[subscription.token])
    subject = _("Sleeping Queens: the week of %(day)s") % {
        "day": date_format(monday, "MONTH_DAY_FORMAT")
    }
    week = Period.week_of(monday)
    context = {
        "subject": subject,
        "digests": [
            (each, flying_line(each.child, week, time_zone_for(adult, each.child), adult))
            for each in children
        ],
        "classes": classes,
        "site": site,
        "stop": stop,
    }
    letter = EmailMultiAlternatives(
        subject,
        render_to_string("weekly_email/letter.txt", context),
        to=[adult.email],
        headers={"List-Unsubscribe": f"<{stop}>", "Auto-Submitted": "auto-generated"},
    )
    if stop.startswith("https://"):  # RFC 8058 allows no other kind.
        letter.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    letter.attach_alternative(render_to_string("weekly_email/letter.html", context), "text/html")
    return letter


def _class(room: Classroom, monday: date) -> dict[str, Any]:
    """Counts alone: no pupil's name leaves the site."""
    found = digests(pupils_of(room), ZoneInfo(room.time_zone), day=monday, classroom=room)
    return {
        "room": room,
        "size": len(found),
        "practised": sum(bool(each.this_week.days) for each in found),
        "learnt": sum(len(each.this_week.learnt) for each in found),
    }
