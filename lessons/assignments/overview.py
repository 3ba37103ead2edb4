"""Assignments with their children's standings, as an adult's page lists them."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models.functions import Lower

from lessons.assignments.models import Assignment, TaskQuerySet
from lessons.assignments.progress import TaskProgress, standings
from lessons.assignments.services import plan_of
from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.practice.forms import MOST_FOCUS_FACTS
from lessons.reports.templatetags.reports import worksheet_url


@dataclass(frozen=True)
class Entry:
    assignment: Assignment
    standings: list[TaskProgress]

    @property
    def done(self) -> int:
        return sum(each.done_at is not None for each in self.standings)

    @property
    def facts(self) -> list[Fact]:
        return sorted({fact for each in self.standings for fact in each.task.facts})

    @property
    def pools(self) -> list[FactFamily]:
        return sorted({pool for each in self.standings for pool in each.task.pools})


def entries(tasks: TaskQuerySet) -> list[Entry]:
    """Newest first."""
    ordered = tasks.standing().order_by("-assignment", Lower("child__display_name"))
    by_assignment = groupby(standings(ordered), lambda each: each.task.assignment)
    return [Entry(assignment, list(rows)) for assignment, rows in by_assignment]


def on_paper(entry: Entry) -> str:
    """A worksheet of the assignment's facts, else of those that most of its children practise."""
    languages = [each.task.child.speaks for each in entry.standings]
    speaks = max(languages, key=languages.count)
    if entry.facts or entry.pools:
        facts_that_fit = entry.facts[: MOST_FOCUS_FACTS - len(entry.pools)]
        return worksheet_url(facts_that_fit, entry.pools, speaks)
    plans = [plan_of(each.task) for each in entry.standings]
    held = [contents_of(level) for level in max(plans, key=plans.count).levels]
    pools = [pool for each in held for pool in each.pools]
    singles = [fact for each in held for fact in each.singles]
    room = MOST_FOCUS_FACTS - len(pools)
    # Evenly through the level, where it has more than a sheet takes.
    spread = [singles[place * len(singles) // room] for place in range(room) if singles]
    return worksheet_url(dict.fromkeys(spread), pools, speaks)
