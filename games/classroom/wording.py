"""The words for a session's codes."""

from typing import NamedTuple

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.classroom.models import ClassSession, Flying
from games.classroom.needs import Need
from games.classroom.rule_sets import built_in_name
from games.classroom.seating import Method
from games.classroom.today import Today
from lessons.maths.levels import SUMS
from lessons.maths.operations import Operation
from lessons.models import Outcome
from sleepingqueens.languages import signs

METHODS = {
    Method.RANDOM: _("Random seats"),
    Method.SIMILAR: _("Similar levels together"),
    Method.MIXED: _("Mixed levels together"),
    Method.GROUP: _("Seated by group"),
    Method.HAND: _("Seated by hand"),
}
SHAPES = {
    "": _("Games at tables"),
    Flying.TOGETHER.value: _("Class flight"),
    Flying.WARM_UP.value: _("Flight, then tables"),
    Flying.STATIONS.value: _("Flight stations"),
}
OPERATIONS = {
    "add": _("Adding"),
    "sub": _("Subtracting"),
    "add,sub": _("Adding and subtracting"),
    "mul": _("Multiplying"),
    "div": _("Dividing"),
    "mul,div": _("Multiplying and dividing"),
}
NEEDS = {
    Need.DISCONNECTED: (_("Disconnected"), "offline"),
    Need.IDLE: (_("Idle"), "clock"),
    Need.GUESSING: (_("Rapid guessing"), "rabbit"),
    Need.MISSES: (_("Repeated misses"), "help"),
    Need.HELPED: (_("Leaning on help"), "bulb"),
}


class Mark(NamedTuple):
    """How an answer is shown to the teacher."""

    style: str
    icon: str
    words: str
    # Otherwise the words are only for screen readers.
    spelled_out: bool = False


def mark_of(outcome: str, help_shown: bool, pictured: bool) -> Mark:
    if outcome == Outcome.WRONG:
        return Mark("miss", "cross", str(Outcome.WRONG.label))
    if pictured:
        return Mark("hit", "check", gettext("With a picture"), spelled_out=True)
    if help_shown:
        return Mark("helped", "bulb", gettext("With help"), spelled_out=True)
    return Mark("hit", "check", str(Outcome(outcome).label))


def operation_tiles() -> list[tuple[str, str, object]]:
    return [
        (key, " ".join(signs.shown(Operation(each).sign) for each in key.split(",")), name)
        for key, name in OPERATIONS.items()
    ]


def maths_name(today: Today) -> str:
    if not today.operations:
        return gettext("Each child’s own plan")
    words = {"operation": OPERATIONS[",".join(today.operations)], "within": today.within}
    if today.operations[0] in SUMS and today.within:
        return gettext("%(operation)s within %(within)s") % words
    if today.operations[0] not in SUMS and today.tables:
        tables = ", ".join(map(str, today.tables))
        return gettext("%(operation)s by %(tables)s") % {**words, "tables": tables}
    return str(words["operation"])


def what_was_played(session: ClassSession) -> list[object]:
    words = [
        session.flight and SHAPES[session.flight],
        session.has_tables and session.kind.title,
        session.has_tables and (built_in_name(session.rule_set) or session.rule_set),
        session.asks_maths and maths_name(session.today),
    ]
    return [each for each in words if each]


def choices_of(session: ClassSession) -> list[object]:
    minutes, size = session.minutes, session.table_size
    length = ngettext("%(n)s minute", "%(n)s minutes", minutes) % {"n": minutes}
    tables = [
        ngettext("%(n)s seat a table", "%(n)s seats a table", size) % {"n": size},
        METHODS[Method(session.seating)],
    ]
    return [*what_was_played(session), length, *(tables if session.has_tables else ())]
