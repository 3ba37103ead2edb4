from zoneinfo import ZoneInfo

from django import template

from lessons.assignments import routines, wording
from lessons.assignments.forms import DayForm
from lessons.assignments.overview import Entry
from lessons.assignments.progress import TaskProgress
from lessons.reports.periods import Period, today_in
from sleepingqueens.accounts.access import adult_of, time_zone_for
from sleepingqueens.accounts.models import Child, Classroom

register = template.Library()
register.filter("assignment_title", wording.title)
register.filter("facts_aloud", wording.facts_aloud)

MOST_STONES = 5


@register.filter
def stones(standing: TaskProgress) -> list[bool]:
    """The path to the trophy, and which of its stones are passed. Only finishing fills it."""
    total = min(standing.target, MOST_STONES)
    passed = standing.count * total // standing.target
    return [place < passed for place in range(total)]


@register.simple_tag(takes_context=True)
def flying_grid(context: template.RequestContext, entry: Entry) -> routines.Grid:
    form = DayForm(context.request.GET)
    day = form.cleaned_data["week"] if form.is_valid() else None
    return routines.grid_of(
        entry.assignment,
        [each.task.child for each in entry.standings],
        day,
        bool(context.get("classroom")),
    )


@register.simple_tag(takes_context=True)
def flying_line(
    context: template.RequestContext, child: Child, classroom: Classroom | str | None
) -> str:
    """For this week."""
    reader, room = (
        adult_of(context.request),
        classroom if isinstance(classroom, Classroom) else None,
    )
    zone = ZoneInfo(room.time_zone) if room else time_zone_for(reader, child)
    if room and room.archived_at:
        return ""
    return routines.flying_line(child, Period.week_of(today_in(zone)), zone, reader, room)
