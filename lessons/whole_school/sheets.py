"""The overview as spreadsheets."""

from uuid import UUID

from lessons.exports.sheets import Row, Sheet
from lessons.reports.weeks import Week, monday_of
from lessons.whole_school.overview import Figures, Overview, PupilFigures

WEEK_COLUMNS = "class week pupils practised attempts minutes facts_learnt"
PUPIL_COLUMNS = """class child child_id grade last_practised attempts_this_week minutes_this_week
    facts_learnt_in_8_weeks tables_checks first_tables_check latest_tables_check"""


def classes(overview: Overview) -> Sheet:
    rows = (
        (room.name, w.period.since, len(room.pupils), w.active, w.attempts, w.minutes, w.learnt)
        for room in overview.classes
        for w in room.weeks
    )
    return Sheet("classes", WEEK_COLUMNS.split(), rows)


def pupils(overview: Overview) -> Sheet:
    rows = (_row(room, pupil) for room in overview.classes for pupil in room.pupils)
    return Sheet("pupils", PUPIL_COLUMNS.split(), rows)


def _row(room: Figures, pupil: PupilFigures) -> Row:
    week, since = pupil.weeks.get(monday_of(room.today), Week()), monday_of(room.period.since)
    learnt = sum(each.learnt for monday, each in pupil.weeks.items() if monday >= since)
    first, latest = (pupil.scores[0], pupil.scores[-1]) if pupil.scores else (None, None)
    return (
        *(room.name, pupil.name, str(UUID(pupil.key)), pupil.school_year, pupil.last_practised),
        *(week.attempts, round(week.milliseconds / 60_000, 1), learnt),
        *(len(pupil.scores), first, latest),
    )


SHEETS = {"classes": classes, "pupils": pupils}
