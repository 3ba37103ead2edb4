"""A teacher's classes, and the page that each of them is run from."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from sleepingqueens.accounts import cover, erasure, invitations, staff
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.language_defaults import pass_down
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.accounts.models.circles import unused_class_code
from sleepingqueens.classes import door, roll, sign_in_delays
from sleepingqueens.classes.access import classroom_or_404, pupils_of
from sleepingqueens.classes.forms import ClassForm, CoverForm
from sleepingqueens.classes.models import SignIn, SignInCard
from sleepingqueens.classes.views.teachers import joined_after, leads_over, may_leave
from sleepingqueens.database import writing
from sleepingqueens.web.addresses import site_address


@require_safe
@adult_required
def classes(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    found = list(staff.taught_by(adult).annotate(size=Count("children")).order_by("name"))
    if not found:
        school = staff.schools_led_by(adult).first()
        return redirect("school", school.pk) if school else redirect("class_new")
    context = {
        "current": [(each, pupils_of(each)[:6]) for each in found if not each.archived_at],
        "archived": [each for each in found if each.archived_at],
    }
    return render(request, "classes/classes.html", context)


@require_safe
@adult_required
def classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    address = site_address(request)
    printed = SignInCard.objects.filter(child__classrooms=room).exclude(
        printed_address__in=["", address]
    )
    context = {
        "classroom": room,
        "pupils": pupils_of(room),
        "groups": room.groups.annotate(size=Count("children")).order_by("name"),
        "open": door.door_is_open(room),
        **door.way_in(request, room),
        "old_address": printed.values_list("printed_address", flat=True).first(),
        "slowed": sign_in_delays.slowed_in(room),
        "signed_in": set(
            SignIn.objects.current().filter(classroom=room).values_list("child", flat=True)
        ),
    }
    return render(request, "classes/classroom.html", context)


@require_POST
@adult_required
def set_door(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    if "open" in request.POST:
        door.open_door(room)
    elif "sign_out" in request.POST:
        door.send_everyone_away(room)
        messages.success(request, _("Every device is signed out."))
    else:
        door.close_door(room)
    return redirect("class_poster" if "poster" in request.POST else "classroom", room.pk)


@adult_required
def class_settings(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    form = ClassForm(
        request.POST if request.method == "POST" else None,
        initial={name: getattr(room, name) for name in (*ClassForm.base_fields, "year_system")},
    )
    if form.is_valid():
        with writing():
            Classroom.objects.filter(pk=room.pk).update(**form.cleaned_data)
            pass_down(room.children.values_list("pk", flat=True))
        messages.success(request, _("The class’s settings are saved."))
        return redirect("classroom", room.pk)
    context = {
        "classroom": room,
        "form": form,
        "teachers": room.teachers.order_by("email"),
        "removable": joined_after(adult_of(request), room),
        "may_leave": may_leave(adult_of(request), room),
        "leads": leads_over(room),
        "invitations": invitations.usable()
        .filter(classroom=room, purpose=invitations.Purpose.JOIN)
        .order_by("expires_at"),
        "covers": cover.links_of(room),
        "cover_form": CoverForm(None, room),
    }
    return render(request, "classes/settings.html", context)


@require_POST
@adult_required
def new_code(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    with writing():
        room.code = unused_class_code()
        room.save(update_fields=["code"])
    messages.success(request, _("The class has a new code. Personal cards still work."))
    return redirect("classroom", room.pk)


@require_http_methods(["GET", "HEAD", "POST"])
@adult_required
def archive(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    if request.method == "POST":
        roll.set_archived(room, "restore" not in request.POST)
    elif not room.archived_at:
        return render(request, "classes/archive.html", {"classroom": room})
    return redirect("classroom", room.pk)


@adult_required
def delete(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    erased = [child for child in pupils_of(room) if erasure.link_count(child) == 1]
    # If the count changed while the page was open, ask again.
    if request.POST.get("erases") != str(len(erased)):
        return render(request, "classes/delete.html", {"classroom": room, "erased": erased})
    roll.delete(room)
    messages.success(request, _("%(name)s is deleted.") % {"name": room.name})
    return redirect("classes")
