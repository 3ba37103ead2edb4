"""Several children at one class tablet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.views.play import CHILD_HOME
from sleepingqueens.accounts.visitor import session_children
from sleepingqueens.classes import devices, way_back

# How long a child who has proved who they are may take to say whether they share.
SECONDS_TO_CHOOSE = 300


def arrive(request: HttpRequest, child: Child, room: Classroom, *, beside: bool) -> HttpResponse:
    """Signs in a child who has proved who they are, asking first if that would turn anybody out."""
    here = devices.classmates_at(request.session, room)
    if not here or child in here or (beside and len(here) < devices.MOST_ON_A_DEVICE):
        devices.sign_in(request, child, room, beside=True)
        return way_back.mark(request, redirect(CHILD_HOME), room)
    until = timezone.now().timestamp() + SECONDS_TO_CHOOSE
    request.session["arriving"] = {
        "child": str(child.pk),
        "card": child.card_version,
        "until": until,
    }
    return redirect("together")


def together(request: HttpRequest) -> HttpResponse:
    room = devices.class_at(request.session)
    # Erasing a child takes their id out of this.
    arriving = request.session.get("arriving", {})
    child_id, version = arriving.get("child"), arriving.get("card", 0)
    child = room.children.filter(pk=child_id, card_version=version).first() if room else None
    if room is None or child is None or arriving["until"] < timezone.now().timestamp():
        return redirect(CHILD_HOME)
    here = session_children(request.session)
    has_room = len(here) < devices.MOST_ON_A_DEVICE
    if request.method != "POST" or ("together" in request.POST and not has_room):
        context = {"child": child, "here": here, "has_room": has_room}
        return render(request, "classes/together.html", context)
    devices.sign_in(request, child, room, beside="together" in request.POST)
    return redirect(CHILD_HOME)


@require_safe
def add_friend(request: HttpRequest) -> HttpResponse:
    if room := devices.class_at(request.session):
        return redirect(reverse("join_class", args=[room.code]) + "?friend")
    return redirect("join")


def not_me(request: HttpRequest) -> HttpResponse:
    room = devices.class_at(request.session)
    here = session_children(request.session)
    if room is None or not here:
        return redirect("join_class", room.code) if room else redirect("join")
    child = next((each for each in here if str(each.pk) == request.POST.get("child")), None)
    if child is None:
        return render(request, "classes/not_me.html", {"here": here})
    devices.sign_out(request, child, room)
    return redirect(CHILD_HOME) if len(here) > 1 else redirect("join_class", room.code)
