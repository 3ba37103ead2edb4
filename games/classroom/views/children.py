"""What the teacher can do for one child during a session."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.classroom import attendance, lifecycle, pupil_detail, streams, wording
from games.classroom.forms import MathsForm, SeatForm
from games.classroom.hosts import host_required
from games.classroom.maths_changes import renew_maths
from games.classroom.members import add_new_pupils, maths_today, members_of
from games.classroom.seating import Method
from games.classroom.views.teacher import page_context, session_or_404
from games.tables.table import encode
from lessons.practice.plans import plan_for
from lessons.practice.wording import plan_summary
from sleepingqueens.classes import sign_in_delays


@host_required
@require_http_methods(["GET", "HEAD", "POST"])
def child(request: HttpRequest, session_id: UUID, child_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    member = get_object_or_404(members_of(session), child=child_id)
    if session.ended_at:
        return redirect(session)
    plan = plan_for(member.child, session.classroom)
    posted = request.POST if request.method == "POST" else None
    form = MathsForm(posted, initial=MathsForm.initial_for(member.today))
    if form.is_valid():
        with lifecycle.locked(session_id) as session:
            session.members.filter(pk=member.pk).update(maths=encode(form.today))
            renew_maths(session, [child_id])
        messages.success(request, _("Saved. It counts from their next question and card."))
        if form.today.goes_beyond(plan):
            messages.warning(request, _("It goes beyond their plan."))
        return redirect(session)
    today = maths_today(session, [member])[child_id]
    context = {
        "member": member,
        "form": form,
        "plan": plan_summary(plan),
        "today": wording.maths_name(today) if today.operations else None,
        **pupil_detail.help_for(session, member),
    }
    return render(request, "classroom/child.html", page_context(request, session) | context)


@host_required
@require_POST
def act(request: HttpRequest, session_id: UUID, child_id: UUID) -> HttpResponse:
    session_or_404(request, session_id)
    with lifecycle.locked(session_id) as session:
        member = get_object_or_404(members_of(session), child=child_id)
        match request.POST.get("action"):
            case "remove":
                attendance.remove(session, member)
            case "readmit":
                attendance.readmit(session, member)
            case "clear":
                sign_in_delays.clear(member.child)
                streams.publish_arrival(session)
            case _other:
                return HttpResponseBadRequest(_("That is not something to do for a child."))
    return redirect(session)


@host_required
@require_http_methods(["GET", "HEAD", "POST"])
def seats(request: HttpRequest, session_id: UUID) -> HttpResponse:
    session = session_or_404(request, session_id)
    if session.started_at or session.ended_at:
        messages.warning(request, _("The tables have already been set."))
        return redirect(session)
    with lifecycle.locked(session_id) as session:
        add_new_pupils(session)
        posted = request.POST if request.method == "POST" else None
        rows = [
            (
                each,
                SeatForm(posted, prefix=str(each.child_id), initial={"table": each.wanted_table}),
            )
            for each in members_of(session)
        ]
        if posted is not None and not any(form.errors for _member, form in rows):
            for member, form in rows:
                member.wanted_table = form.cleaned_data["table"]
                member.save(update_fields=["wanted_table"])
            session.seating = Method.HAND
            session.save(update_fields=["seating"])
            return redirect(session)
    return render(request, "classroom/seats.html", page_context(request, session) | {"rows": rows})
