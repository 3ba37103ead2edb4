"""What the admin is told about the clock and the daily copies."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from sleepingqueens.backups import daily, files
from sleepingqueens.clock import guard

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
