"""What a teacher does for one child, or a few."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from sleepingqueens.accounts import consent, erasure, errands
from sleepingqueens.accounts.access import adult_of, adult_required, children_of
from sleepingqueens.accounts.former_pupils import has_moved_on, refuse_if_moved_on
from sleepingqueens.accounts.forms import ChildForm
from sleepingqueens.accounts.models import Classroom, Site
from sleepingqueens.classes import cards, merging, roll, sign_in_delays
from sleepingqueens.classes.access import classroom_or_404, pupil_or_404, pupils_of
from sleepingqueens.classes.forms import MoveForm
from sleepingqueens.database import writing
from sleepingqueens.web.htmx import HtmxRequest


@adult_required
def pupil(request: HttpRequest, classroom_id: int, child_id: UUID) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    # The form writes to its instance even when it is refused, so it gets one of its own.
    child, edited = pupil_or_404(room, child_id), pupil_or_404(room, child_id)
    if has_moved_on(adult_of(request), child):
        return render(request, "classes/former_pupil.html", {"classroom": room, "child": child})
    data = request.POST if request.method == "POST" else None
    form = ChildForm(data, instance=edited, others=pupils_of(room))
    if form.is_valid():
        with writing():
            edited.save(update_fields=list(form.fields))
        return redirect("classroom", room.pk)
    secrets = cards.secrets_of(cards.card_of(child), Site.load())
    context = {"classroom": room, "child": child, "form": form, "secrets": secrets}
    return render(request, "classes/pupil.html", context)


@require_safe
@adult_required
def slowed(request: HttpRequest, classroom_id: int) -> HttpResponse:
    return _slowed_list(request, classroom_or_404(request, classroom_id))


@require_POST
@adult_required
def clear_wait(request: HtmxRequest, classroom_id: int, child_id: UUID) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    sign_in_delays.clear(pupil_or_404(room, child_id))
    if request.htmx:
        return _slowed_list(request, room)
    return redirect("classroom", room.pk)


def _slowed_list(request: HttpRequest, room: Classroom) -> HttpResponse:
    context = {"classroom": room, "slowed": sign_in_delays.slowed_in(room)}
    return render(request, "classes/slowed.html#children", context)


@require_http_methods(["GET", "HEAD", "POST"])
@adult_required
def revoke_card(request: HttpRequest, classroom_id: int, child_id: UUID) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    child = refuse_if_moved_on(adult_of(request), pupil_or_404(room, child_id))
    if request.method != "POST":
        return render(request, "classes/revoke.html", {"classroom": room, "child": child})
    cards.revoke(child)
    message = _("%(name)s’s old card no longer works. Print the new one.")
    messages.success(request, message % {"name": child.display_name})
    return redirect("pupil", room.pk, child.pk)


@adult_required
def move(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    others = adult_of(request).classrooms.filter(archived_at=None).exclude(pk=room.pk)
    pupils = pupils_of(room)
    whole_year = room.archived_at is not None and "child" not in request.GET
    form = MoveForm(
        request.POST if request.method == "POST" else None,
        classroom=room,
        destinations=others.order_by("name"),
        initial={
            "children": pupils if whole_year else request.GET.getlist("child"),
            "older": whole_year,
        },
    )
    if not form.is_valid():
        context = {"classroom": room, "form": form, "pupils": pupils, "anywhere": others.exists()}
        return render(request, "classes/move.html", context)
    children, new = list(form.cleaned_data["children"]), form.cleaned_data["to"]
    with errands.first_step():
        renamed = roll.move(children, room, new, older=form.cleaned_data["older"])
        consent.given(adult_of(request), children, new, "moved")
    message = ngettext(
        "%(count)d child is now in %(name)s, with their history.",
        "%(count)d children are now in %(name)s, with their history.",
        len(children),
    )
    messages.success(request, message % {"count": len(children), "name": new.name})
    if not renamed:
        return redirect("classroom", new.pk)
    message = _(
        "%(classroom)s already has a child called %(old)s, so the one you moved is now %(new)s, "
        "and needs the new card below. You can choose another name on their page."
    )
    for old_name, child in renamed:
        words = {"classroom": new.name, "old": old_name, "new": child.display_name}
        messages.warning(request, message % words)
    whose = {"child": [str(child.pk) for _old_name, child in renamed]}
    return redirect(reverse("class_cards", args=[new.pk], query=whose))


@adult_required
def merge(request: HttpRequest, classroom_id: int, child_id: UUID) -> HttpResponse:
    adult = adult_of(request)
    room = classroom_or_404(request, classroom_id)
    keep = pupil_or_404(room, child_id)
    others = list(children_of(adult).exclude(pk=keep.pk).prefetch_related("classrooms"))
    wanted = request.POST.get("duplicate") or request.GET.get("duplicate")
    duplicate = next((each for each in others if str(each.pk) == wanted), None)
    if duplicate is None or request.method != "POST":
        mine = set(adult.classrooms.all())
        choices = [(each, [c for c in each.classrooms.all() if c in mine]) for each in others]
        context = {"classroom": room, "child": keep, "choices": choices, "duplicate": duplicate}
        return render(request, "classes/merge.html", context)
    merging.merge(keep, duplicate)
    message = _("The two records are now one, under the name %(name)s.")
    messages.success(request, message % {"name": keep.display_name})
    return redirect("classroom", room.pk)


@adult_required
def remove(request: HttpRequest, classroom_id: int, child_id: UUID) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    child = pupil_or_404(room, child_id)
    erases = erasure.link_count(child) == 1
    # If the other link went while the page was open, ask again: the stakes have changed.
    if request.method != "POST" or (erases and "erase" not in request.POST):
        context = {"classroom": room, "child": child, "erases": erases}
        return render(request, "classes/remove_pupil.html", context)
    if roll.remove(child, room):
        message = _("%(name)s’s record is erased.")
    else:
        message = _("%(name)s is no longer in this class.")
    messages.success(request, message % {"name": child.display_name})
    return redirect("classroom", room.pk)
