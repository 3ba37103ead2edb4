"""What an erased child would leave behind, because no key leads from it to them."""

from collections.abc import Sequence

from django.contrib.sessions.models import Session
from django.db.models import Q

from lessons.models import Activity, Source
from lessons.questions.models import CheckUp
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import batches


def delete_check_ups(child: Child) -> None:
    answered = child.attempts.filter(source=Source.CHECK_UP)
    asked = child.questions.filter(source=Source.CHECK_UP)
    theirs = Activity.objects.filter(
        Q(pk__in=answered.values("activity"))
        | Q(pk__in=asked.values("activity"))
        | Q(pk__in=CheckUp.objects.filter(child=child).values("activity"))
    )
    ids = list(theirs.values_list("pk", flat=True))
    answered.delete()
    Activity.objects.filter(pk__in=ids, attempts=None).delete()


def forget_on_devices(child: Child) -> None:
    """Others on a shared device stay signed in."""
    gone = str(child.pk)

    def forget(keys: Sequence[str]) -> None:
        for session in Session.objects.filter(pk__in=keys):
            data = session.get_decoded()
            kept = {key: _without(gone, value) for key, value in data.items() if value != gone}
            Session.objects.filter(pk=session.pk).update(session_data=Session.objects.encode(kept))

    sessions = Session.objects.iterator()
    batches.each_batch([each.pk for each in sessions if gone in repr(each.get_decoded())], forget)


def _without(gone: str, value: object) -> object:
    if isinstance(value, dict):
        return {key: _without(gone, each) for key, each in value.items() if gone not in (key, each)}
    if isinstance(value, list):
        return [_without(gone, each) for each in value if each != gone]
    return value
