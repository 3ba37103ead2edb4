"""Working out again what follows from a child's attempts, while games go on.

The attempts are read and folded with no lock held. One short transaction then adds any that
arrived meanwhile, and stores the result.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from lessons.models import Attempt
from lessons.practice.learners import FOLDED, fold, learner_of, locked_learner, year_of
from lessons.practice.models import Learner, Why
from lessons.practice.plans import log_automatic_change
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing
from sleepingqueens.right_of_way import give_way

# Sent with `child`, inside the transaction, once everything is stored.
record_rebuilt = Signal()


class Digest(Protocol):
    def add(self, attempt: Any) -> None: ...
    def store(self) -> None: ...


Maker = Callable[[Child], Digest]
_makers: list[Maker] = []
_columns = {"pk", "struck_at", *FOLDED}


def register(maker: Maker, columns: Iterable[str]) -> None:
    """`maker(child)` will be given those columns of each attempt that counts, oldest first."""
    if maker not in _makers:
        _makers.append(maker)
    _columns.update(columns)


def outdate(child: Child) -> None:
    """In a transaction that changes earlier attempts. If no `refresh` follows, a chore does it."""
    Learner.objects.filter(pk=child.pk).update(out_of_order=True, edition=F("edition") + 1)


def refresh(child: Child, *, withdraws: bool = False, makers: Sequence[Maker] = _makers) -> None:
    """With `withdraws`, a move up that rested on attempts since struck out is taken back."""
    while True:
        edition = learner_of(child).edition
        reading = _Reading(child, [make(child) for make in makers])
        reading.read_on()
        with writing(alone=True):
            if not Child.objects.contains(child):
                return
            learner = locked_learner(child)
            if learner.edition == edition:
                reading.read_on()
                reading.store(learner, withdraws)
                return


class _Reading:
    def __init__(self, child: Child, digests: list[Digest]) -> None:
        self.child, self.digests = child, digests
        self.folded = Learner(child_id=child.pk)
        self.newest, self.any_struck = 0, False

    def read_on(self) -> None:
        # The sum keeps the database to the child's index, and from scanning everybody's rows.
        unread = Attempt.objects.alias(number=F("pk") + 0).filter(number__gt=self.newest)
        rows: Any = unread.filter(child=self.child).order_by("at", "pk")
        folded = self.folded
        for row in rows.values_list(*_columns, named=True).iterator():
            give_way()
            self.newest = max(self.newest, row.pk)
            if row.struck_at:
                self.any_struck = True
                continue
            folded.out_of_order |= row.at < (folded.last_attempt_at or row.at)
            fold(folded, row)
            for digest in self.digests:
                digest.add(row)

    def store(self, learner: Learner, withdraws: bool) -> None:
        child, folded, year = self.child, self.folded, year_of(self.child)
        plan = learner.ladder.plan(year)
        # Expiry alone lowers no level: the child did that work.
        if withdraws and self.any_struck:
            learner.ladder.withdraw(year, learner.standing.mastery, folded.standing.mastery)
        learner.standing, learner.last_attempt_at = folded.standing, folded.last_attempt_at
        learner.out_of_order, learner.lacks_beginnings = folded.out_of_order, False
        learner.edition += 1
        learner.store()
        log_automatic_change(child, plan, learner.ladder.plan(year), Why.DOWN, timezone.now())
        for digest in self.digests:
            digest.store()
        record_rebuilt.send(Child, child=child)
