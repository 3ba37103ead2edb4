"""Stars reward finishing, not ability, so that every child earns them at the same rate."""

from msgspec import Struct

RAPID_MILLISECONDS = 1000


class GuessWatch(Struct):
    """Remembers which kinds of question are being guessed at."""

    guessing: list[str] = []

    def earns_star(
        self, source: str, *, right: bool, try_number: int, milliseconds: int | None
    ) -> bool:
        """A rapid miss forfeits the star, and so do lucky rapid answers straight after it."""
        rapid = milliseconds is not None and milliseconds < RAPID_MILLISECONDS
        if source in self.guessing:
            if try_number == 1 and not rapid:
                self.guessing.remove(source)
        elif rapid and not right:
            self.guessing.append(source)
        return right and source not in self.guessing
