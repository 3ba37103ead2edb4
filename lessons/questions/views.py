"""The check-up's two pages: the adult's and the child's."""

from uuid import UUID

from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from lessons.maths.placement import CHECK_UP_LENGTH
from lessons.models import Attempt, Outcome
from lessons.practice.plans import plans_in_force
from lessons.practice.wording import level_name
from lessons.questions import check_ups
from lessons.questions.rendering import question_html
from sleepingqueens.accounts.access import (
    adult_of,
    adult_required,
    child_or_404,
    playing_children,
    time_zone_for,
)


@adult_required
@require_http_methods(["GET", "POST"])
def check_up(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = child_or_404(request, child_id)
    if request.method == "POST":
        if "call_off" in request.POST:
            check_ups.call_off(child)
        else:
            check_ups.ask_for(child)
        return redirect("child_check_up", child.pk)
    found = check_ups.results_of([child]).get(child.pk)
    waiting = check_ups.waiting_for([child]).get(child.pk)
    context: dict[str, object] = {"child": child, "check_up": found, "length": CHECK_UP_LENGTH}
    if found and found.finished_at:
        given = Attempt.objects.filter(child=child, activity__check_up=found, struck_at=None)
        attempts = list(given.order_by("at", "pk"))
        zone = time_zone_for(adult_of(request), child)
        context |= {
            "day": found.finished_at.astimezone(zone).date(),
            "levels": [level_name(level) for level in check_ups.placement_of(found).levels],
            "attempts": attempts,
            "right": sum(attempt.outcome == Outcome.RIGHT for attempt in attempts),
            "overruled": bool(plans_in_force([child])),
        }
    if waiting:
        context |= {"waiting": waiting, "answered": check_ups.answered(waiting)}
    return render(request, "questions/check_up.html", context)


@require_http_methods(["GET", "POST"])
def take_check_up(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = next((each for each in playing_children(request) if each.pk == child_id), None)
    if child is None:
        raise Http404
    if request.method == "POST":
        posted = request.POST
        try:
            submission = UUID(posted.get("submission", ""))
        except ValueError:
            return HttpResponseBadRequest(_("That did not come through. Please try again."))
        question_id, text = posted.get("question", ""), posted.get("answer", "")
        check_ups.answer(child, question_id, text, submission, posted.get("milliseconds", ""))
    question = check_ups.question_due(child)
    found = child.check_ups.order_by(F("finished_at").desc(nulls_first=True)).first()
    if found is None and request.method == "GET":
        return redirect("/")
    context = {
        "child": child,
        "question": question and question_html(question, request.path),
        "answered": check_ups.answered(found) if found and question else CHECK_UP_LENGTH,
        "length": CHECK_UP_LENGTH,
        "stones": range(CHECK_UP_LENGTH),
    }
    part = "#walk" if request.method == "POST" else ""
    return render(request, f"questions/take_check_up.html{part}", context)
