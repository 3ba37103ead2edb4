"""A beat is one step of the story of a game: a line of the log, and what moves on screen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Beat:
    text: str
    # What static/js/table/effects.js does with the picture, and the sound it makes.
    effect: str = "say"
    seat: int | None = None
    picture: str = ""
    # CSS selectors: where the picture comes from and where it goes.
    source: str = ""
    target: str = ""
    count: int = 0
