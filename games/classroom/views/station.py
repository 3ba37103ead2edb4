"""The call above a class's list of names, while its tablets are stations."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.crypto import salted_hmac
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.classroom import lifecycle, stations
from games.classroom.models import Flying, Stage
from sleepingqueens.classes.class_codes import class_with
from sleepingqueens.classes.door import door_is_open
from sleepingqueens.languages.readers import impose
from sleepingqueens.web.htmx import HtmxRequest


@require_POST
def call(request: HtmxRequest, code: str) -> HttpResponse:
    """It names a child only to those whom the class's code shows every name."""
    room = class_with(request, code)
    found = room and room.sessions.filter(ended_at=None, flight=Flying.STATIONS).first()
    if not (room and found and lifecycle.enforce(found).is_flying and door_is_open(room)):
        return HttpResponseClientRefresh()
    impose(request, room.language)
    # Nobody is signed in, so the tablet has no session to be known by.
    tablet = salted_hmac("station", request.META.get("CSRF_COOKIE", "")).hexdigest()[:32]
    with lifecycle.locked(found.pk) as session:
        paused = session.stage is not Stage.PLAYING
        member = None if paused else stations.call(session, tablet, request.POST.get("away", ""))
    showing = str(member.child_id if member else paused)
    if request.POST.get("showing") == showing:
        return HttpResponse(status=204)
    context = {"classroom": room, "member": member, "paused": paused, "showing": showing}
    return render(request, "classroom/slots/station.html#call", context)
