"""Opening a session, afresh or as a copy of the last."""

from collections.abc import Callable, Collection

from games.classroom import lifecycle
from games.classroom.forms import SessionForm
from games.classroom.members import add_new_pupils
from games.classroom.models import ClassSession, Flying, GroupMaths, Member
from games.classroom.rule_sets import built_in_name
from games.classroom.seating import Method
from games.classroom.special_maths import key_of
from games.classroom.today import Today
from games.tables.table import encode
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.classes import door
from sleepingqueens.database import writing

CHOICES = ("minutes", "table_size", "seating", "fill_with_bots", "thinking_seconds", "flight")


class Archived(Exception):
    """The class was archived while the session was being opened."""


def open_session(form: SessionForm) -> ClassSession:
    def create() -> ClassSession:
        key = form.cleaned_data["rule_set"]
        chosen = form.rule_sets[key]
        session = ClassSession.objects.create(
            classroom=form.classroom,
            game=chosen.kind.name,
            rule_set=key if built_in_name(key) else chosen.name[:60],
            rules=encode(chosen.rules),
            maths=encode(form.maths.today),
            **{name: form.cleaned_data[name] for name in CHOICES},
        )
        GroupMaths.objects.bulk_create(
            GroupMaths(session=session, group=group, maths=encode(maths.today))
            for group, maths in form.groups
            if maths.today.operations
        )
        Member.objects.bulk_create(
            Member(session=session, child=child, maths=encode(maths.today))
            for child, maths in form.children
        )
        return session

    return _open(form.classroom, create)


def repeat(last: ClassSession, without: Collection[str] = ()) -> ClassSession:
    """`without` has the keys of the exceptions to leave behind."""

    def create() -> ClassSession:
        same = ("classroom", "game", "rule_set", "rules", "maths", *CHOICES)
        session = ClassSession.objects.create(**{name: getattr(last, name) for name in same})
        GroupMaths.objects.bulk_create(
            GroupMaths(session=session, group_id=old.group_id, maths=old.maths)
            for old in last.group_maths.all()
            if key_of(old) not in without
        )
        Member.objects.bulk_create(
            Member(
                session=session,
                child_id=old.child_id,
                maths=encode(Today()) if key_of(old) in without else old.maths,
                wanted_table=old.wanted_table if last.seating == Method.HAND else None,
            )
            for old in last.members.filter(child__enrolments__classroom=last.classroom)
        )
        add_new_pupils(session)
        return session

    return _open(last.classroom, create)


@writing()
def _open(classroom: Classroom, create: Callable[[], ClassSession]) -> ClassSession:
    """A second click, or a co-teacher's, gets the session that the first one opened."""
    if Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk).archived_at:
        raise Archived
    if session := classroom.sessions.filter(ended_at=None).first():
        return session
    for earlier in classroom.sessions.filter(signed_out=False):
        lifecycle.sign_out(earlier)
    door.open_door(classroom)
    session = create()
    if session.flight == Flying.STATIONS:
        lifecycle.start(session)
    return session
