"""The dates, operation and group that a dashboard was asked for."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils.translation import gettext

from lessons.history.filters import PeriodFilter
from lessons.maths.operations import Operation
from lessons.reports.periods import Period, today_in
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.classes.models import Group


@dataclass(frozen=True)
class Selection:
    form: PeriodFilter
    today: date
    period: Period
    operation: Operation | None
    group: Group | None

    @property
    def scope(self) -> dict[str, str]:
        """As a query string, without the dates."""
        group = str(self.group.pk) if self.group else ""
        return {"operation": self.operation or "", "group": group}

    @property
    def query(self) -> dict[str, str]:
        return self.scope | self.period.query

    @property
    def shortcuts(self) -> list[tuple[str, Period]]:
        return [
            (gettext("Today"), Period.ending(self.today, 1)),
            (gettext("7 days"), Period.ending(self.today, 7)),
            (gettext("4 weeks"), Period.ending(self.today, 28)),
            (gettext("12 weeks"), Period.ending(self.today, 84)),
            (gettext("A year"), Period.ending(self.today, 365)),
        ]


def selection_of(
    request: HttpRequest,
    zone: ZoneInfo,
    days: int,
    classroom: Classroom | None = None,
    end: datetime | None = None,
) -> Selection:
    """The last `days` unless dates are given. A bad filter selects as if there were none.

    With `end`, that day stands for today, and no later one can be asked for.
    """
    form, today = PeriodFilter(request.GET, classroom), today_in(zone)
    asked = form.cleaned_data if form.is_valid() else {}
    if end:
        today = end.astimezone(zone).date()
        asked |= {key: min(asked[key], today) for key in ("since", "until") if asked.get(key)}
    until = asked.get("until") or max(today, asked.get("since") or today)
    period = Period(asked["since"], until) if asked.get("since") else Period.ending(until, days)
    if form.is_valid():
        form.data = request.GET.dict() | period.query
    operation = Operation(asked["operation"]) if asked.get("operation") else None
    return Selection(form, today, period, operation, form.groups.get(asked.get("group", "")))
