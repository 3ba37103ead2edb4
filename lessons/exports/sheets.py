"""What each export holds. Rows are made one at a time, a child at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import POOLS, facts_in, families_of
from lessons.maths.growth import may_have_faded
from lessons.maths.mastery import Track, track_key
from lessons.models import Attempt
from lessons.practice.hindsight import plans_and_progress
from lessons.practice.wording import family_name
from sleepingqueens.accounts.models import Child, Classroom

Cell = str | int | float | date | time | None
Row = Sequence[Cell]

ATTEMPT_COLUMNS = """child child_id date time time_zone utc activity activity_id source operation
    fact equation outcome try_number help_shown seconds possible_mistakes struck_out
    pictured support"""
MASTERY_COLUMNS = """child child_id operation fact families in_plan state first_tries right
    known_since last_tried time_zone growth grew_quicker may_have_faded"""
CLASS_LIST_COLUMNS = ("Name in the game", "Grade", "ID", "Groups")

_ATTEMPT_FIELDS = """at activity__kind activity_id source operation fact text outcome try_number
    help_shown milliseconds mistake struck_at pictured support"""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: Sequence[str]
    rows: Iterator[Row]


def attempts(children: Sequence[Child], zone: ZoneInfo, within: Q | None = None) -> Sheet:
    rows = (row for child in children for row in _attempts_of(child, zone, within or Q()))
    return Sheet("attempts", ATTEMPT_COLUMNS.split(), rows)


def _attempts_of(child: Child, zone: ZoneInfo, within: Q) -> Iterator[Row]:
    who = (child.display_name, str(child.pk))
    found = Attempt.objects.filter(within, child=child).order_by("at", "pk")
    each = None
    for each in found.values_list(*_ATTEMPT_FIELDS.split(), named=True).iterator(chunk_size=250):
        local = each.at.astimezone(zone).replace(microsecond=0)
        yield (
            *who,
            local.date(),
            local.time(),
            zone.key,
            f"{each.at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
            each.activity__kind,
            each.activity_id,
            each.source,
            each.operation,
            _written(each.fact),
            each.text,
            each.outcome,
            each.try_number,
            _yes_or_no(each.help_shown),
            None if each.milliseconds is None else each.milliseconds / 1000,
            each.mistake,
            _yes_or_no(each.struck_at),
            _yes_or_no(each.pictured),
            each.support,
        )
    if each is None:
        yield (*who, *[None] * (len(ATTEMPT_COLUMNS.split()) - len(who)))


def mastery(
    children: Sequence[Child],
    zone: ZoneInfo,
    classroom: Classroom | None = None,
    end: datetime | None = None,
) -> Sheet:
    rows = (row for child in children for row in _mastery_of(child, zone, classroom, end))
    return Sheet("mastery", MASTERY_COLUMNS.split(), rows)


def _mastery_of(
    child: Child, zone: ZoneInfo, classroom: Classroom | None, end: datetime | None
) -> Iterator[Row]:
    """Every fact of the plan, so that a child who has not played has rows too."""
    plans, progresses = plans_and_progress([child], classroom, end)
    plan, progress = plans[child.pk], progresses[child.pk]
    planned = {key for level in plan.levels for key in contents_of(level).keys}
    planned |= {track_key(fact) for fact in plan.focus}
    for key in sorted(planned | progress.mastery.tracks.keys(), key=_example):
        fact, track = _example(key), progress.mastery.tracks.get(key, Track())
        yield (
            child.display_name,
            str(child.pk),
            fact.operation.value,
            "" if key in POOLS else _written(key),
            ", ".join(family_name(family) for family in families_of(fact)),
            _yes_or_no(key in planned),
            progress.state(fact).value,
            track.tries,
            track.rights,
            _day(track.known_since, zone),
            _day(track.last_at, zone),
            zone.key,
            progress.beginnings.origin(key).value if track.known_since and key not in POOLS else "",
            _yes_or_no(progress.beginnings.grew_quicker(key, track)),
            _yes_or_no(may_have_faded(track, (end or timezone.now()).timestamp())),
        )


def class_list(classroom: Classroom) -> Sheet:
    enrolments = classroom.enrolments.select_related("child").prefetch_related("child__groups")
    rows = (
        (
            each.child.display_name,
            each.child.school_year,
            each.source_id,
            ", ".join(g.name for g in each.child.groups.all() if g.classroom_id == classroom.pk),
        )
        for each in enrolments.order_by(Lower("child__display_name"), "pk")
    )
    return Sheet("class-list", CLASS_LIST_COLUMNS, rows)


@lru_cache(maxsize=1024)
def _example(key: str) -> Fact:
    return facts_in(POOLS[key])[0] if key in POOLS else Fact.from_key(key)


@lru_cache(maxsize=1024)
def _written(key: str) -> str:
    """With its answer: a bare "3 - 1" is the first of March to a spreadsheet."""
    return Fact.from_key(key).equation.text if key else ""


def _day(timestamp: float | None, zone: ZoneInfo) -> date | None:
    return datetime.fromtimestamp(timestamp, zone).date() if timestamp else None


def _yes_or_no(value: object) -> str:
    return "yes" if value else "no"
