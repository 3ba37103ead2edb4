"""Where things are on the board. The path winds upwards, one row a neighbourhood."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.teaparty.board import GATE, PATH, ROW_LENGTH, SLOPES, START, Feature
from games.teaparty_table.wording import topic_name
from lessons.decks.manners import NEIGHBOURHOODS
from sleepingqueens.web.html_cache import fragment

WIDTH = 1000
FIRST_COLUMN, COLUMN_GAP = 192, 88
BOTTOM_ROW, ROW_GAP = 1030, 112
MARGIN = 70


class Point(NamedTuple):
    x: int
    y: int


# Each seat's place at the party table.
CHAIRS = (Point(510, 108), Point(750, 108), Point(420, 108), Point(840, 108))


def point_of(place: int) -> Point:
    if place == START:
        return Point(MARGIN, BOTTOM_ROW + 10)
    if place == GATE:
        return Point(FIRST_COLUMN, 135)
    row, step = divmod(place - 1, ROW_LENGTH)
    column = ROW_LENGTH - 1 - step if row % 2 else step
    return Point(FIRST_COLUMN + column * COLUMN_GAP, BOTTOM_ROW - row * ROW_GAP)


class Board(NamedTuple):
    """The same in every game."""

    chairs: tuple[Point, ...] = CHAIRS

    @property
    def road(self) -> str:
        return " ".join("{},{}".format(*point_of(place)) for place in range(len(PATH)))

    @property
    def lands(self) -> list[dict[str, Any]]:
        return [_land(row) for row in range(len(NEIGHBOURHOODS))]

    @property
    def slopes(self) -> list[tuple[Point, Point]]:
        return [(point_of(top), point_of(foot)) for top, foot in SLOPES.items()]

    @property
    def spaces(self) -> list[dict[str, Any]]:
        return [_space(place) for place in range(len(PATH))]


def board_html() -> SafeString:
    return fragment("games/teaparty/board.html", board=Board())


def _land(row: int) -> dict[str, Any]:
    """The landmark stands beside the rainbow space, and scenery at the row's other end."""
    y = BOTTOM_ROW - row * ROW_GAP
    near, far = (WIDTH - MARGIN, MARGIN) if row % 2 else (MARGIN, WIDTH - MARGIN)
    return {
        "topic": NEIGHBOURHOODS[row],
        "name": topic_name(NEIGHBOURHOODS[row]),
        "top": y - ROW_GAP // 2,
        # Home makes room for the start.
        "landmark": Point(near, y - (104 if row == 0 else 22)),
        "scenery": Point(far, y - 12) if row != 1 else None,
        "scenery_name": "pond" if row % 3 == 0 else "trees",
    }


def _space(place: int) -> dict[str, Any]:
    space = PATH[place]
    has_sign = space.colour is not None and space.feature is not Feature.PLAIN
    return {
        "place": place,
        "at": point_of(place),
        "base": space.colour or space.feature,
        "sign": space.feature if has_sign else None,
    }
