"""What the admin is told about the clock, the daily copies and the network."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.utils import timezone

from sleepingqueens.backups import daily, files
from sleepingqueens.clock import guard
from sleepingqueens.server import tablet_switch
from sleepingqueens.server.views import is_at_the_switch

OVERDUE_AFTER = timedelta(days=2)

register = template.Library()
register.simple_tag(guard.unconfirmed_jump, name="unconfirmed_jump")


@register.simple_tag
def days_of_copies() -> int:
    return int(settings.DAILY_COPIES)


@register.inclusion_tag("site/daily_copies.html")
def daily_copies() -> dict[str, Any]:
    copies, folder = daily.copies(), files.own_folder()
    others = set(folder.glob("*.sqlite3")) - {copy.file for copy in copies}
    context = {"days": settings.DAILY_COPIES, "folder": folder, "others": len(others)}
    # The folder is missing until the site has been served, and a copy may be deleted meanwhile.
    with suppress(FileNotFoundError):
        context["no_room"] = not daily.has_room()
        if copies:
            context["size"], context["latest"] = copies[0].file.stat().st_size, copies[0]
            context["overdue"] = timezone.now() - copies[0].made_at > OVERDUE_AFTER
    return context


@register.inclusion_tag("site/tablet_switch.html", takes_context=True)
def tablets_switch(context: Context) -> dict[str, Any]:
    request = context["request"]
    return {
        "request": request,
        "csrf_token": context.get("csrf_token"),
        "switch": tablet_switch.installed,
        "may_switch": getattr(request.user, "is_admin", False) and is_at_the_switch(request),
    }


@register.simple_tag
def has_tablets_switch() -> bool:
    return tablet_switch.installed is not None
