"""A session's exceptions: the groups and children whose maths is not the class's."""

from typing import NamedTuple

from games.classroom.members import members_of
from games.classroom.models import ClassSession, GroupMaths, Member
from games.classroom.wording import maths_name


class SpecialMaths(NamedTuple):
    key: str
    who: str
    maths: str


def key_of(row: GroupMaths | Member) -> str:
    return f"child-{row.child_id}" if isinstance(row, Member) else f"group-{row.group_id}"


def special_maths_of(session: ClassSession) -> list[SpecialMaths]:
    if not session.asks_maths:
        return []
    groups = session.group_maths.select_related("group").order_by("group__name")
    rows: list[tuple[GroupMaths | Member, str]] = [(each, each.group.name) for each in groups]
    rows += [(each, each.child.display_name) for each in members_of(session)]
    return [
        SpecialMaths(key_of(row), who, maths_name(row.today))
        for row, who in rows
        if row.today.operations
    ]
