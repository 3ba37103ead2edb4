"""One page for a class and one for a child. With `?file=`, each answers with that file."""

from datetime import datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from lessons.exports import files, sheets
from lessons.exports.forms import ExportForm
from sleepingqueens.accounts.access import (
    adult_of,
    adult_required,
    child_on_record_or_404,
    time_zone_for,
)
from sleepingqueens.accounts.former_pupils import records_end
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import classroom_or_404, pupils_of


@require_safe
@adult_required
def class_export(request: HttpRequest, classroom_id: int) -> HttpResponseBase:
    room = classroom_or_404(request, classroom_id)
    return _export(request, room, pupils_of(room), ZoneInfo(room.time_zone), room.archived_at)


@require_safe
@adult_required
def child_export(request: HttpRequest, child_id: UUID) -> HttpResponseBase:
    adult, child = adult_of(request), child_on_record_or_404(request, child_id)
    return _export(request, child, [child], time_zone_for(adult, child), records_end(adult, child))


def _export(
    request: HttpRequest,
    owner: Classroom | Child,
    children: list[Child],
    zone: ZoneInfo,
    end: datetime | None,
) -> HttpResponseBase:
    room = owner if isinstance(owner, Classroom) else None
    offered = ["attempts", "mastery", *(["class-list"] if room else [])]
    form = ExportForm(request.GET if "file" in request.GET else None, offered)
    if not form.is_valid():
        day = end.astimezone(zone).date() if end else None
        context = {"form": form, "owner": owner, "classroom": room, "zone": zone.key, "end": day}
        return render(request, "exports/export.html", context, status=400 if form.errors else 200)
    what, extension = form.cleaned_data["file"].split(".")
    if room and what == "class-list":
        sheet = sheets.class_list(room)
    elif what == "mastery":
        sheet = sheets.mastery(children, zone, room, end)
    else:
        sheet = sheets.attempts(
            children, zone, form.within(zone) & (Q(at__lte=end) if end else Q())
        )
    return files.download(sheet, extension, str(owner), timezone.localdate(timezone=zone))
