"""The child's page, and what it posts."""

from uuid import UUID

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from lessons.checks import sittings
from lessons.checks.models import Kind
from lessons.maths import papers
from lessons.maths.puzzles import Puzzle
from lessons.questions.wording import spoken
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Child
from sleepingqueens.languages import signs


class Posted(forms.Form):
    """With no `number`, the child is beginning or coming back."""

    sitting = forms.IntegerField(min_value=1, max_value=2**31 - 1)
    number = forms.IntegerField(required=False, min_value=0, max_value=99)
    answer = forms.IntegerField(required=False, min_value=0, max_value=9999)
    milliseconds = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    interrupted = forms.BooleanField(required=False)


@require_http_methods(["GET", "POST"])
def sit(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = next((each for each in playing_children(request) if each.pk == child_id), None)
    if child is None:
        raise Http404
    if request.method == "POST":
        return _hear(child, Posted(request.POST))
    sitting = sittings.waiting().filter(child=child).first()
    if sitting is None:
        return redirect("/play/")
    practice = papers.TABLES_PRACTICE if sitting.kind == Kind.TABLES else papers.YEAR_PRACTICE
    paper = {
        "sitting": sitting.pk,
        "practice": [] if sitting.activity_id else list(map(_shown, practice)),
        "questions": list(map(_shown, sitting.puzzles)),
        "seconds": sitting.seconds,
        "pause": papers.PAUSE_SECONDS,
    }
    return render(request, "checks/sit.html", {"child": child, "sitting": sitting, "paper": paper})


def _shown(puzzle: Puzzle) -> dict[str, str]:
    return {"written": signs.shown(puzzle.written("").strip()), "spoken": spoken(puzzle)}


def _hear(child: Child, posted: Posted) -> HttpResponse:
    if not posted.is_valid():
        return HttpResponseBadRequest()
    sitting_id, number, given, milliseconds, interrupted = posted.cleaned_data.values()
    if number is None:
        sitting = sittings.begin(child, sitting_id)
    else:
        sitting = sittings.hear(
            child, sitting_id, number, given, milliseconds, interrupted=interrupted
        )
    if sitting is None:
        raise Http404
    return JsonResponse({"answered": sitting.answered})
