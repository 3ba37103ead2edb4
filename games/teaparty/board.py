"""The path from the start to the Golden Gate."""

from enum import StrEnum

from msgspec import Struct

from lessons.decks.manners import NEIGHBOURHOODS, Topic


class Colour(StrEnum):
    """In the order of the path, which is also the order of play."""

    GREEN = "green"
    PINK = "pink"
    BLUE = "blue"
    YELLOW = "yellow"


class Feature(StrEnum):
    START = "start"
    PLAIN = "plain"
    RAINBOW = "rainbow"
    TEACUP = "teacup"
    FAIRY = "fairy"
    MUD = "mud"
    SLOPE = "slope"
    GATE = "gate"


class Space(Struct, frozen=True):
    feature: Feature
    # None at the start, and on a rainbow space, which matches every colour.
    colour: Colour | None = None
    neighbourhood: Topic | None = None


# One row a neighbourhood, in walking order.
_ROWS = (
    "R.T.F.T.",
    "R.M.FST.",
    "R.T..F.M",
    "R.F.TS..",
    "R.T.M.F.",
    "R..FS.T.",
    "R.T.F.M.",
    "R.FS.T..",
)
_LEGEND = {
    "R": Feature.RAINBOW,
    ".": Feature.PLAIN,
    "T": Feature.TEACUP,
    "F": Feature.FAIRY,
    "M": Feature.MUD,
    "S": Feature.SLOPE,
}
ROW_LENGTH = len(_ROWS[0])
# The top of each slope, and its foot.
SLOPES = {14: 4, 30: 20, 45: 36, 60: 54}


def _lay_path() -> tuple[Space, ...]:
    colours = tuple(Colour)
    spaces = [Space(Feature.START)]
    jewels = 0
    for neighbourhood, row in zip(NEIGHBOURHOODS, _ROWS, strict=True):
        for feature in map(_LEGEND.__getitem__, row):
            if feature is Feature.RAINBOW:
                spaces.append(Space(feature, None, neighbourhood))
            else:
                spaces.append(Space(feature, colours[jewels % len(colours)], neighbourhood))
                jewels += 1
    return (*spaces, Space(Feature.GATE))


PATH = _lay_path()
START = 0
GATE = len(PATH) - 1


def next_of_colour(place: int, colour: Colour) -> int:
    return next(n for n in range(place + 1, GATE + 1) if PATH[n].colour in (colour, None))


def next_fairy(place: int) -> int | None:
    return next((n for n in range(place + 1, GATE) if PATH[n].feature is Feature.FAIRY), None)


def next_rainbow(place: int) -> int:
    return next(n for n in range(place + 1, GATE + 1) if PATH[n].colour is None)
