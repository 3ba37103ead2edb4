"""One page for a class and one for a child. With `?file=`, each answers with that file."""

from uuid import UUID
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from sleepingqueens.accounts.access import adult_of, adult_required, child_or_404, time_zone_for
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import classroom_or_404, pupils_of

from . import files, sheets
from .forms import ExportForm


@require_safe
@adult_required
def class_export(request: HttpRequest, classroom_id: int) -> HttpResponseBase:
    room = classroom_or_404(request, classroom_id)
    return _export(request, room, pupils_of(room), ZoneInfo(room.time_zone))


@require_safe
@adult_required
def child_export(request: HttpRequest, child_id: UUID) -> HttpResponseBase:
    child = child_or_404(request, child_id)
    return _export(request, child, [child], time_zone_for(adult_of(request), child))


def _export(
    request: HttpRequest, owner: Classroom | Child, children: list[Child], zone: ZoneInfo
) -> HttpResponseBase:
    room = owner if isinstance(owner, Classroom) else None
    offered = ["attempts", "mastery", *(["class-list"] if room else [])]
    form = ExportForm(request.GET if "file" in request.GET else None, offered)
    if not form.is_valid():
        context = {"form": form, "owner": owner, "classroom": room, "zone": zone.key}
        return render(request, "exports/export.html", context, status=400 if form.errors else 200)
    what, extension = form.cleaned_data["file"].split(".")
    if room and what == "class-list":
        sheet = sheets.class_list(room)
    elif what == "mastery":
        sheet = sheets.mastery(children, zone, room)
    else:
        sheet = sheets.attempts(children, zone, form.within(zone))
    return files.download(sheet, extension, str(owner), timezone.localdate(timezone=zone))
