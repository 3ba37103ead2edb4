"""What goes on a child's one-page report and on their certificate."""

from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from sleepingqueens.accounts.models import Child, Classroom

from .charts import Chart, Reading, plot
from .diaries import diaries_of
from .grids import Grid, grid, operations_of
from .knowledge import Pupil, pupils_of
from .periods import Period
from .sentences import mastered, sentences, tip
from .tallies import Tally


@dataclass(frozen=True)
class ChildSheet:
    pupil: Pupil
    sentences: list[str]
    tip: str
    tally: Tally
    days: int
    grids: list[Grid]
    known: Chart


def child_sheets(
    children: Sequence[Child], classroom: Classroom | None, zone: ZoneInfo, period: Period
) -> list[ChildSheet]:
    diaries = diaries_of(children, zone, period)
    return [
        ChildSheet(
            pupil=pupil,
            sentences=sentences(pupil),
            tip=tip(pupil),
            tally=diaries[pupil.child.pk].tally(period),
            days=diaries[pupil.child.pk].days_practised(period),
            grids=[grid(pupil, operation) for operation in operations_of(pupil)],
            known=plot([Reading(s, pupil.known_by(s.until, zone)) for s in period.steps()]),
        )
        for pupil in pupils_of(children, classroom)
    ]


@dataclass(frozen=True)
class Certificate:
    child: Child
    known: int
    mastered: str
    stars: int


def certificates_for(children: Sequence[Child], classroom: Classroom | None) -> list[Certificate]:
    """Only for those who have practised, so that each one says something true."""
    return [
        Certificate(pupil.child, pupil.known(), "; ".join(mastered(pupil)), pupil.progress.stars)
        for pupil in pupils_of(children, classroom)
        if pupil.progress.mastery.tracks or pupil.progress.stars
    ]
