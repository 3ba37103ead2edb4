"""The lead's overview, on the screen, on paper and as spreadsheets."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.formats import number_format
from django.views.decorators.http import require_safe

from lessons.exports import files
from lessons.exports.forms import ExportForm
from lessons.reports.charts import Chart, Reading, plot
from lessons.whole_school.overview import Figures, Overview, WeekTotal, overview_of
from lessons.whole_school.sheets import SHEETS
from sleepingqueens.accounts.access import adult_required
from sleepingqueens.schools.access import school_or_404

BAR_HEIGHT = 22
ROWS_IN_ONE_COLUMN = 18


@require_safe
@adult_required
def overview(request: HttpRequest, school_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    found = overview_of(school)
    year = next((y for y in found.years if str(y.school_year) == request.GET.get("year")), None)
    if year:
        wanted = year.school_year
        found.classes = [c for c in found.classes if any(p.school_year == wanted for p in c.pupils)]
    context = {"school": school, "year": year, **_context(found, year or found.whole)}
    return render(request, "whole_school/overview.html", context)


@require_safe
@adult_required
def sheet(request: HttpRequest, school_id: int) -> HttpResponse:
    school = school_or_404(request, school_id)
    found = overview_of(school)
    context: dict[str, Any] = {"school": school, "sheets": True, **_context(found, found.whole)}
    lines, half = context["classes"], (len(found.classes) + 1) // 2
    context["halves"] = [lines[:half], lines[half:]] if len(lines) > ROWS_IN_ONE_COLUMN else [lines]
    return render(request, "whole_school/sheet.html", context)


@require_safe
@adult_required
def export(request: HttpRequest, school_id: int) -> HttpResponseBase:
    school = school_or_404(request, school_id)
    form = ExportForm(request.GET if "file" in request.GET else None, list(SHEETS))
    if not form.is_valid():
        context = {"school": school, "form": form}
        return render(
            request, "whole_school/export.html", context, status=400 if form.errors else 200
        )
    what, extension = form.cleaned_data["file"].split(".")
    found = overview_of(school)
    return files.download(SHEETS[what](found), extension, school.name, found.whole.today)


def _context(found: Overview, headline: Figures) -> dict[str, Any]:
    week = urlencode({"since": headline.this_week.period.since, "until": headline.today})
    return {
        "whole": _line(headline, week),
        "years": [_line(each, week) for each in found.years],
        "classes": [_line(each, week) for each in found.classes],
        "monday": headline.this_week.period.since,
        "today": headline.today,
        "charts": {
            "active": _chart(headline, lambda week: week.active),
            "attempts": _chart(headline, lambda week: week.attempts),
            "learnt": _chart(headline, lambda week: week.learnt),
        },
    }


def _chart(figures: Figures, value: Callable[[WeekTotal], int]) -> Chart:
    return plot([Reading(week.period, value(week)) for week in figures.weeks])


def _line(figures: Figures, week: str) -> dict[str, str]:
    """A row of a table. Each figure has the address of the page that it comes from."""
    size, now, before, check = (
        len(figures.pupils),
        figures.this_week,
        figures.last_week,
        figures.check,
    )
    quiet = [pupil.name for pupil in figures.quiet]
    heights = [round(BAR_HEIGHT * each.active / (size or 1)) for each in figures.weeks]
    gain = check and check.gain
    return _links(figures, week) | {
        "name": figures.name,
        "active": f"{now.active}/{size}",
        "active_before": str(before.active),
        "minutes": str(now.minutes),
        "minutes_before": str(before.minutes),
        "learnt": str(now.learnt),
        "learnt_before": str(before.learnt),
        "score": _tenths(check.mean) if check else "–",
        "gain": "" if gain is None else ("−" if gain < 0 else "+") + _tenths(abs(gain)),
        "quiet": ", ".join(quiet),
        "quiet_count": str(len(quiet)),
        "bars": "".join(f"M{4 + 9 * n} 24v-{height + 1}" for n, height in enumerate(heights)),
        "trend": ", ".join(str(each.active) for each in figures.weeks),
    }


def _links(figures: Figures, week: str) -> dict[str, str]:
    if (room := figures.classroom) is None:
        pages = ("report", "week", "growth", "checks", "home")
        return dict.fromkeys(pages, f"?year={figures.school_year}")
    report = reverse("class_report", args=[room.pk])
    return {
        "report": report,
        "week": f"{report}?{week}",
        "growth": f"{reverse('class_growth', args=[room.pk])}?{week}",
        "checks": reverse("class_checks", args=[room.pk]),
        "home": reverse("classroom", args=[room.pk]),
    }


def _tenths(value: float) -> str:
    return number_format(round(value, 1), 1)
