"""What goes on a child's one-page report and on their certificate."""

from collections.abc import Sequence
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from django.utils import translation

from lessons.maths.operations import Operation
from lessons.reports.charts import Chart, Reading, plot
from lessons.reports.diaries import diaries_of
from lessons.reports.grids import Grid, grid, operations_of
from lessons.reports.knowledge import Pupil, pupils_of
from lessons.reports.periods import Period
from lessons.reports.printout_language import Paper
from lessons.reports.sentences import EARLY_DAYS, mastered, sentences, tip
from lessons.reports.tallies import Tally
from sleepingqueens.accounts.models import Child, Classroom


@dataclass(frozen=True)
class ChildSheet:
    language: str
    pupil: Pupil
    sentences: list[str]
    tip: str
    tally: Tally
    days: int
    grids: list[Grid]
    known: Chart


def child_sheets(
    children: Sequence[Child],
    classroom: Classroom | None,
    zone: ZoneInfo,
    period: Period,
    paper: Paper,
) -> list[ChildSheet]:
    diaries = diaries_of(children, zone, period)
    sheets = []
    for pupil in pupils_of(children, classroom, period.end_in(zone)):
        with translation.override(paper.language_for(pupil.child.speaks)):
            sheet = ChildSheet(
                language=translation.get_language(),
                pupil=pupil,
                sentences=sentences(pupil),
                tip=tip(pupil),
                tally=diaries[pupil.child.pk].tally(period),
                days=diaries[pupil.child.pk].days_practised(period),
                grids=[grid(pupil, operation) for operation in _begun(pupil)],
                known=plot([Reading(s, pupil.known_by(s.until, zone)) for s in period.steps()]),
            )
        sheets.append(sheet)
    return sheets


def _begun(pupil: Pupil) -> list[Operation]:
    """Empty grids would squeeze the ones with something to show."""
    return [each for each in Operation if each in pupil.operations_begun] or operations_of(pupil)


@dataclass(frozen=True)
class Certificate:
    language: str
    child: Child
    known: int
    mastered: str
    stars: int


def certificates_for(
    children: Sequence[Child], classroom: Classroom | None, paper: Paper
) -> list[Certificate]:
    """Only for those who have practised, so that each one says something true."""
    return [
        _certificate(pupil, paper.language_for(pupil.child.speaks))
        for pupil in pupils_of(children, classroom)
        if pupil.progress.mastery.tracks or pupil.progress.stars
    ]


def _certificate(pupil: Pupil, language: str) -> Certificate:
    with translation.override(language):
        secure = "; ".join(mastered(pupil))
    # "For knowing 1 maths fact" would be no prize.
    known = pupil.known() if secure or pupil.known() >= EARLY_DAYS else 0
    return Certificate(language, pupil.child, known, secure, pupil.progress.stars)
