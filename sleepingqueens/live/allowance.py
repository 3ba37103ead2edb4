"""How many streams one adult or child holds in this process, over all their browsers."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

MOST_STREAMS_AN_ACCOUNT = 100

# Used on the event loop alone, so it needs no lock.
_held: Counter[Hashable] = Counter()


def is_spent(accounts: tuple[Hashable, ...]) -> bool:
    return any(_held[account] >= MOST_STREAMS_AN_ACCOUNT for account in accounts)


@contextmanager
def holding(accounts: tuple[Hashable, ...]) -> Iterator[None]:
    _held.update(accounts)
    try:
        yield
    finally:
        for account in accounts:
            _held[account] -= 1
            if not _held[account]:
                del _held[account]
