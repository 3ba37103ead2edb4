"""Long work as short transactions with rests between, so that no move waits for all of it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import connection
from django.db.models import QuerySet

from sleepingqueens.database import writing
from sleepingqueens.right_of_way import give_way

Item = TypeVar("Item")

BATCH_SECONDS = 0.02
# Of rows that bring few others with them. Older SQLite takes 999 values in a statement.
FEWEST_ROWS, MOST_ROWS = 25, 500
_KEYS_IN_MEMORY = 10_000


def rest(seconds: float) -> None:
    """Inside a transaction it would only keep others waiting."""
    if not connection.in_atomic_block:
        time.sleep(seconds)


@contextmanager
def unhurried() -> Iterator[None]:
    """Rests for as long as the block took. SQLite lets another process in only during a rest."""
    began = time.monotonic()
    yield
    rest(time.monotonic() - began)


@contextmanager
def batch(resting: float = 1.0) -> Iterator[None]:
    """One short transaction of a long job, and then a rest of so many times its length."""
    give_way()
    with writing(alone=True):
        began = time.monotonic()
        yield
    rest(resting * (time.monotonic() - began))


def each_batch(
    items: Sequence[Item], work: Callable[[Sequence[Item]], object], fewest: int = FEWEST_ROWS
) -> None:
    """Gives `work` as many items in each transaction as this machine does in `BATCH_SECONDS`."""
    done, size = 0, fewest
    while some := items[done : done + size]:
        give_way()
        with writing(alone=True):
            began = time.monotonic()
            work(some)
        took = time.monotonic() - began
        rest(took)
        done += len(some)
        fitting = int(size * BATCH_SECONDS / max(took, BATCH_SECONDS / 2))
        size = min(max(fitting, fewest), MOST_ROWS)


def in_batches(
    rows: QuerySet[Any], work: Callable[[QuerySet[Any]], object], fewest: int = FEWEST_ROWS
) -> None:
    """Finds the rows with no lock held. `work` gets those of a batch that still match."""
    keys = rows.order_by("pk").values_list("pk", flat=True)
    found = list(keys[:_KEYS_IN_MEMORY])
    while found:
        each_batch(found, lambda some: work(rows.filter(pk__in=some)), fewest)
        found = list(keys.filter(pk__gt=found[-1])[:_KEYS_IN_MEMORY])


def delete(rows: QuerySet[Any], fewest: int = FEWEST_ROWS) -> None:
    in_batches(rows, lambda some: some.delete(), fewest)
