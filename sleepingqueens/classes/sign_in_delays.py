"""Wrong tries slow one child's sign-in. Nothing counts by address: a whole room shares one."""

import math
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.models import SignInCard
from sleepingqueens.database import writing

FREE_TRIES = 3
FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 15 * 60


def seconds_to_wait(card: SignInCard) -> int:
    if card.wait_until is None:
        return 0
    return max(0, math.ceil((card.wait_until - timezone.now()).total_seconds()))


def admit(card: SignInCard, *, right: bool) -> bool:
    """Counts a try, and says whether it lets the child in. During a wait no try does."""
    with writing():
        # Under the lock, so that tries sent at once are counted one by one.
        counts = SignInCard.objects.select_for_update().values_list("wrong_tries", "wait_until")
        card.wrong_tries, card.wait_until = counts.get(pk=card.pk)
        if seconds_to_wait(card):
            return False
        if right and not card.wrong_tries:
            return True
        card.wrong_tries = 0 if right else card.wrong_tries + 1
        card.wait_until = None
        if (extra := card.wrong_tries - FREE_TRIES) > 0:
            seconds = min(FIRST_WAIT_SECONDS * 2 ** min(extra - 1, 10), LONGEST_WAIT_SECONDS)
            card.wait_until = timezone.now() + timedelta(seconds=seconds)
        card.save(update_fields=["wrong_tries", "wait_until"])
    return right


def slowed_in(classroom: Classroom) -> QuerySet[Child]:
    """The children who have been made to wait, and have not got in since."""
    return classroom.children.filter(card__wrong_tries__gt=FREE_TRIES).order_by("display_name")


@writing()
def clear(child: Child) -> None:
    SignInCard.objects.filter(child=child).update(wrong_tries=0, wait_until=None)
