"""Who took part in a finished session, and which answers were theirs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import TypeVar

from django.db.models import Model

from games.classroom.models import ClassSession, Participant
from games.classroom.results import activities_of
from lessons.models import Attempt

Answer = TypeVar("Answer", bound=Model)
# Until a flight's page hears that the session has ended.
NEWS_TRAVELS = timedelta(seconds=5)


def note_participants(session: ClassSession) -> None:
    """Once its games have stopped. Struck-out attempts are noted too, since they may come back."""
    answers = Attempt.objects if session.asks_maths else session.cards.model.objects
    given = answers.filter(activity__in=activities_of(session)).order_by("pk")
    by_child = defaultdict(list)
    for child_id, answer_id in given.values_list("child", "pk"):
        by_child[child_id].append(answer_id)
    Participant.objects.bulk_create(
        Participant(
            session=session,
            child=member.child,
            name=member.child.display_name,
            avatar=member.child.avatar,
            answer_ids=by_child[member.child_id],
        )
        for member in session.members.exclude(seen_at=None).select_related("child").order_by("pk")
    )


def note_late_answers(session: ClassSession, attempts: Sequence[Attempt]) -> list[Attempt]:
    """Gives those of one child's that were made in the session, and were still on their tablet."""
    assert session.ended_at
    late = [each for each in attempts if each.at <= session.ended_at + NEWS_TRAVELS]
    if (
        late
        and session.asks_maths
        and (who := session.participants.filter(child=late[0].child_id).first())
    ):
        who.answer_ids += [each.pk for each in late]
        who.save(update_fields=["answer_ids"])
    return late


def with_givers(
    answers: Iterable[Answer], participants: Iterable[Participant]
) -> list[tuple[Participant, Answer]]:
    givers = {answer_id: each for each in participants for answer_id in each.answer_ids}
    return [(givers[answer.pk], answer) for answer in answers if answer.pk in givers]
