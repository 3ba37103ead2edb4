"""A class's or a group's plan, and its schedule."""

from collections import defaultdict
from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from lessons.maths.curricula import ENGLAND
from lessons.maths.levels import Plan
from lessons.maths.schedules import tables_in
from lessons.practice import plans, schedules
from lessons.practice.forms import OnlyTablesForm, PlanForm
from lessons.practice.models import Schedule
from lessons.practice.schedule_forms import ScheduleForm
from lessons.practice.wording import plan_summary
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import classroom_or_404, group_asked
from sleepingqueens.classes.models import Group
from sleepingqueens.database import writing


@adult_required
def class_plan(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    group = group_asked(request, room)
    children = schedules.members_of(room, group)
    followers: defaultdict[tuple[Plan, bool], list[Child]] = defaultdict(list)
    current, in_force = plans.plans_for(children, room), plans.plans_in_force(children, room)
    for child in children:
        followers[Plan(current[child.pk].levels), child.pk in in_force].append(child)
    ranked = sorted(followers.items(), key=lambda pair: -len(pair[1]))
    usual, is_chosen = ranked[0][0] if ranked else (None, False)
    is_quick = "quick" in request.POST
    data = request.POST if request.method == "POST" else None
    quick = OnlyTablesForm(data if is_quick else None, to_twelve=room.year_system == ENGLAND)
    form = PlanForm(None if is_quick else data, plan=usual if is_chosen else None, suggested=usual)
    sent = quick if is_quick else form
    if sent.is_valid() and not room.archived_at:
        schedules.set_plans(children, sent.plan, room)
        saved = ngettext(
            "Saved for %(count)d child. It applies from their next game or flight.",
            "Saved for %(count)d children. It applies from their next game or flight.",
            len(children),
        )
        messages.success(request, saved % {"count": len(children)})
        return redirect(request.get_full_path())
    now = [(plan_summary(plan), chosen, who) for (plan, chosen), who in ranked]
    context = _page(room, group) | {"form": form, "quick": quick, "now": now}
    context["is_scheduled"] = Schedule.objects.filter(classroom=room).exists()
    return render(request, "practice/class_plan.html", context)


@adult_required
def class_schedule(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    group = group_asked(request, room)
    stored = Schedule.objects.filter(classroom=room, group=group)
    if "stop" in request.POST:
        with writing():
            stored.delete()
        messages.success(request, gettext("The schedule is stopped. Plans stay as they are now."))
        return redirect(request.get_full_path())
    blank = Schedule(
        classroom=room, starts=schedules.this_monday(room), to_twelve=room.year_system == ENGLAND
    )
    schedule = stored.first() or blank
    form = ScheduleForm(request.POST if request.method == "POST" else None, schedule)
    if form.is_valid() and not room.archived_at:
        values = {name: form.cleaned_data[name] for name in form.base_fields}
        values |= {"rows": msgspec.to_builtins(form.stretches), "saved_at": timezone.now()}
        with writing(alone=True):
            saved, _made = Schedule.objects.update_or_create(values, classroom=room, group=group)
            schedules.follow(saved.pk)
        messages.success(request, gettext("The schedule is saved."))
        return redirect(request.get_full_path())
    week = schedules.week_now(schedule)
    context = _page(room, group) | {
        "form": form,
        "schedule": schedule,
        "week": week,
        "tables": tables_in(schedule.stretches, week, with_earlier=schedule.with_earlier),
    }
    return render(request, "practice/class_schedule.html", context)


def _page(room: Classroom, group: Group | None) -> dict[str, Any]:
    return {"classroom": room, "group": group}
