"""What an answer earns. Missing, or asking for help, can only put a star off or lose it."""

from typing import NamedTuple

from msgspec import Struct

RAPID_MILLISECONDS = 1000
FIRST_KNOWN_BONUS = 2


class Effort(NamedTuple):
    """`fact` is the key of a fact that was asked, and empty where the child chose the maths."""

    right: bool
    fact: str = ""
    try_number: int = 1
    helped: bool = False
    # The answer was on show, or had been given already.
    copied: bool = False


def stars_for(effort: Effort, put_off: set[str]) -> int:
    """`put_off` holds the facts whose star is still to be won back, and is kept up to date."""
    if not effort.fact:
        return int(effort.right and not effort.copied)
    if not effort.right or effort.helped or effort.copied:
        if effort.try_number == 1:
            put_off.add(effort.fact)
        return 0
    won_back = effort.fact in put_off
    put_off.discard(effort.fact)
    return 1 + won_back


class GuessWatch(Struct):
    """Remembers which kinds of question are being guessed at."""

    guessing: list[str] = []

    def is_in_earnest(
        self, source: str, *, right: bool, try_number: int, milliseconds: int | None
    ) -> bool:
        """After a rapid miss, lucky rapid answers earn nothing."""
        rapid = milliseconds is not None and milliseconds < RAPID_MILLISECONDS
        if source in self.guessing:
            if try_number == 1 and not rapid:
                self.guessing.remove(source)
        elif rapid and not right:
            self.guessing.append(source)
        return source not in self.guessing
