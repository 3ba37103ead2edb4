"""From a report to something to do: a plan, or a worksheet."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST

from lessons.history.viewpoints import viewpoint_or_404
from lessons.reports.forms import FactsForm
from lessons.reports.printout_language import Paper
from lessons.reports.weak_facts import focus_on
from lessons.reports.wording import listed
from lessons.reports.worksheets import problems
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.access import classroom_or_404, posted_pupils
from sleepingqueens.languages import signs

MOST_NAMED = 6


@adult_required
@require_POST
def focus_class(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = classroom_or_404(request, classroom_id)
    _focus(request, posted_pupils(request, classroom), classroom)
    return _back(request, reverse("class_report", args=[classroom.pk]))


@adult_required
@require_POST
def focus_child(request: HttpRequest, child_id: UUID) -> HttpResponse:
    seen = viewpoint_or_404(request, child_id)
    signs.activate(seen.signs)
    _focus(request, [seen.child], seen.classroom)
    return _back(request, reverse("child_report", args=[child_id]))


def _back(request: HttpRequest, report: str) -> HttpResponse:
    """The form's address carries the report's filters."""
    return redirect(f"{report}?{request.GET.urlencode()}" if request.GET else report)


def _focus(request: HttpRequest, children: Sequence[Child], classroom: Classroom | None) -> None:
    if classroom and classroom.archived_at:
        messages.error(request, gettext("This class is archived, so its plans cannot change."))
        return
    form = FactsForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.non_field_errors()[0]))
        return
    facts = form.cleaned_data["fact"]
    changed = focus_on(facts, children, classroom)
    if changed:
        who = listed([child.display_name for child in changed])
        if len(changed) > MOST_NAMED:
            who = ngettext("%(count)d pupil", "%(count)d pupils", len(changed))
            who %= {"count": len(changed)}
        words = gettext("From the next game, %(who)s will be asked these more often: %(facts)s.")
        messages.success(
            request, words % {"who": who, "facts": signs.shown(listed([f.text for f in facts]))}
        )
    if left := len(children) - len(changed):
        words = ngettext(
            "%(count)d child’s plan is unchanged, as these facts are beyond their level.",
            "%(count)d children’s plans are unchanged, as these facts are beyond their levels.",
            left,
        )
        messages.info(request, words % {"count": left})


@adult_required
def worksheet(request: HttpRequest) -> HttpResponse:
    form = FactsForm(request.GET)
    if not form.is_valid():
        return render(request, "reports/print/worksheet.html", {"form": form})
    if request.GET.get("signs") in signs.SETTINGS:
        signs.activate(request.GET["signs"])
    sheets = problems(form.cleaned_data["fact"], form.cleaned_data["family"])
    paper, wanted = Paper(request), request.GET.get("speaks", "")
    language = paper.language_for(wanted if wanted in dict(settings.LANGUAGES) else "")
    context = {"sheets": sheets, "paper": paper, "sheet_language": language}
    return render(request, "reports/print/worksheet.html", context)
