"""Children arriving at and leaving a device that a class shares."""

from datetime import timedelta

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.accounts.sessions import (
    admit_children,
    end_session,
    set_playing,
    start_child_session,
)
from sleepingqueens.accounts.visitor import device_key, session_children
from sleepingqueens.classes.door import child_signed_out
from sleepingqueens.classes.models import SignIn
from sleepingqueens.database import writing
from sleepingqueens.live import hub

SIGN_IN_LASTS = timedelta(hours=12)
# Children on one device sit at one table.
MOST_ON_A_DEVICE = 4


def class_at(session: SessionBase) -> Classroom | None:
    """The class through which the children at this device signed in."""
    if "classroom" not in session:
        return None
    return Classroom.objects.filter(pk=session["classroom"], archived_at=None).first()


def classmates_at(session: SessionBase, classroom: Classroom) -> list[Child]:
    return session_children(session) if session.get("classroom") == classroom.pk else []


def sign_in(request: HttpRequest, child: Child, classroom: Classroom, *, beside: bool) -> None:
    """`beside` keeps the classmates who are already here; otherwise the child has it alone."""
    here = classmates_at(request.session, classroom)
    device = request.session.get("device", "")
    leaving = [] if beside else [each for each in here if each != child]
    staying = [each for each in here if each != child and each not in leaving]
    with writing():
        if staying or here == [child]:
            admit_children(request.session, [child])
            set_playing(request.session, [*staying, child])
        else:
            start_child_session(request, [child], playing=[child])
        session = request.session
        session["classroom"] = classroom.pk
        session.pop("arriving", None)
        session.set_expiry(SIGN_IN_LASTS)
        device_key(session)
        session.save()
        SignIn.objects.get_or_create(
            classroom=classroom, child=child, session_id=session.session_key
        )
    for each in leaving:
        child_signed_out.send(Classroom, child=each, classroom=classroom, device=device)


def sign_out(request: HttpRequest, child: Child, classroom: Classroom) -> None:
    session = request.session
    device = session.get("device", "")
    staying = [each for each in session_children(session) if each != child]
    with writing():
        if staying:
            session["children"] = {}
            admit_children(session, staying)
            set_playing(session, staying)
            session.save()
            child.sign_ins.filter(session=session.session_key).delete()
        else:
            end_session(request)
    hub.close_session(session.session_key)
    child_signed_out.send(Classroom, child=child, classroom=classroom, device=device)
