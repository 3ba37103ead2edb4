"""What a school's file says, whichever kind it was."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from lessons.rosters.limits import MOST_CLASSES, MOST_PUPILS, Unreadable
from lessons.rosters.name_columns import ListedPupil

MOST_FAULTS_SHOWN = 20


@dataclass
class ListedClass:
    name: str
    source_id: str = ""
    # Their email addresses.
    teachers: list[str] = field(default_factory=list)


@dataclass
class SchoolList:
    classes: list[ListedClass] = field(default_factory=list)
    # In the file's order, each with their class's place in `classes`.
    pupils: list[tuple[ListedPupil, int]] = field(default_factory=list)
    adults: int = 0
    leavers: int = 0
    notes: list[str] = field(default_factory=list)
    guessed_encoding: bool = False


def check_size(pupils: int, classes: int = 0) -> None:
    if pupils > MOST_PUPILS:
        raise Unreadable(_("That has more than 3,000 pupils. Export one school alone."))
    if classes > MOST_CLASSES:
        raise Unreadable(_("That has more than 200 classes. Export one school alone."))


class Faults(list[str]):
    """All that is wrong with a file, so that it can be mended in one go."""

    def add(self, file: str, row: int, what: str) -> None:
        self.append(at_row(file, row, what))

    def refuse(self) -> None:
        if not self:
            return
        lines = [_("Nothing is imported."), *self[:MOST_FAULTS_SHOWN]]
        if len(self) > MOST_FAULTS_SHOWN:
            lines.append(_("Faults in all: %(count)d.") % {"count": len(self)})
        raise Unreadable("\n".join(lines))


def at_row(file: str, row: int, what: str) -> str:
    return _("%(file)s, row %(row)d: %(what)s") % {"file": file, "row": row, "what": what}
