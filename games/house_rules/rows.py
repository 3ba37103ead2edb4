"""The house rules, a row each, in plain words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.queens.rules import Rules
from sleepingqueens.languages import signs

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Row:
    key: str
    title: "StrOrPromise"
    meaning: "StrOrPromise"
    # A sprite and a picture in it.
    picture: tuple[str, str]
    # Cards and signs, with spaces between them.
    example: str = ""
    # The fields of `Rules` that it sets, unless it is a switch for the field named `key`.
    settings: tuple[str, ...] = ()

    @property
    def fields(self) -> tuple[str, ...]:
        return self.settings or (self.key,)


ROWS = (
    Row(
        "operations",
        _("Which maths"),
        _("Each child follows their own plan, or the whole table uses the signs you pick."),
        ("avatars", "wizard"),
        "8 − 3 = 5",
        ("operations", "own_operations"),
    ),
    Row(
        "tailored",
        _("Cards made for each child"),
        _("Number cards fit the facts a child needs. Off, they are 1 to 10, as in the box."),
        ("cards", "wand"),
        "7 × 8 = 56",
    ),
    Row(
        "questions",
        _("Questions each turn"),
        _(
            "Asked on a turn without an equation, or with the lantern in every round. "
            "A miss never costs the turn."
        ),
        ("cards", "king-1"),
        "56 ÷ 7 = ?",
        ("questions",),
    ),
    Row(
        "lantern",
        _("The lantern"),
        _("Four right answers buy a look at a sleeping queen. No question holds up a card."),
        ("rewards", "lantern"),
    ),
    Row(
        "bot_checks",
        _("Bots ask you to check"),
        _("Now and then a bot asks if its equation is right. Sometimes it is not."),
        ("avatars", "bot-buddy"),
        "6 + 7 = 14 ?",
    ),
    Row(
        "two_sided",
        _("Maths on both sides"),
        _("Both sides of the equals sign may have more than one card."),
        ("queens", "butterfly"),
        "2 + 5 = 3 + 4",
    ),
    Row(
        "mixed",
        _("Mix the signs"),
        _("One equation may use different signs, when more than one is in play."),
        ("queens", "rainbow"),
        "2 × 3 + 1 = 7",
    ),
    Row(
        "joined",
        _("Two cards make one number"),
        _("Two cards from 1 to 9 may stand side by side: 5 and 6 make 56."),
        ("queens", "book"),
        "7 × 8 = 5 6",
    ),
    Row(
        "sets",
        _("Sets"),
        _("Swap three or more cards of the same number at once."),
        ("queens", "ladybug"),
        "4 4 4",
    ),
    Row(
        "runs",
        _("Runs"),
        _("Swap three or more numbers in counting order. Good for ages 5 to 7."),
        ("queens", "starfish"),
        "3 4 5",
    ),
    Row(
        "goal",
        _("How to win"),
        _("Usually 5 queens or 50 points; with four or five players, 4 queens or 40 points."),
        ("scenes", "trophy"),
        "20 + 15 + 15 = 50",
        ("goal_queens", "goal_points", "queens_only"),
    ),
    Row(
        "extra_queens",
        _("Extra queens"),
        _("Ice Cream, Butterfly, Strawberry and Book join in."),
        ("queens", "ice_cream"),
        "12 + 4 = 16",
    ),
    Row(
        "gentle",
        _("Gentle game"),
        _("No knights, potions, dragons or wands, so nobody loses a queen."),
        ("queens", "heart"),
    ),
    Row(
        "open_hands",
        _("Open hands"),
        _("Everyone sees every hand, so a grown-up can help and no cover screen is needed."),
        ("queens", "peacock"),
    ),
)
ROW_KEYS = tuple(row.key for row in ROWS)


def differing(first: Rules, second: Rules) -> list[Row]:
    return [row for row in ROWS if _values(first, row) != _values(second, row)]


def with_rows_from(rules: Rules, source: Rules, keys: Iterable[str]) -> Rules:
    """Raises ValueError if the mixture is no game, such as a goal of more queens than there are."""
    wanted = set(keys)
    fields = [field for row in ROWS if row.key in wanted for field in row.fields]
    return replace(rules, **{field: getattr(source, field) for field in fields})


def summary(rules: Rules) -> list[str]:
    """Short phrases for the maths, the cards, and each other way they differ from classic."""
    used = signs.shown(" ".join(operation.sign for operation in rules.operations))
    shared = gettext("Everyone uses %(signs)s") % {"signs": used}
    phrases = [gettext("Each child's own plan") if rules.own_operations else shared]
    if not rules.tailored:
        phrases.append(gettext("Cards 1 to 10"))
    for row in differing(rules, Rules()):
        if row.key == "questions":
            phrase = ngettext("%(n)d question a turn", "%(n)d questions a turn", rules.questions)
            phrases.append(phrase % {"n": rules.questions})
        elif row.key == "goal":
            phrases.append(_goal(rules))
        elif row.key != "operations":
            phrases.append(str(row.title))
    return phrases


def _goal(rules: Rules) -> str:
    queens, points = rules.goal_queens, rules.goal_points
    parts = [
        queens and ngettext("%(count)d queen", "%(count)d queens", queens) % {"count": queens},
        points and ngettext("%(count)d point", "%(count)d points", points) % {"count": points},
    ]
    if not any(parts):
        return gettext("Only queens count, not points")
    return get_text_list([each for each in parts if each], gettext("or"))


def _values(rules: Rules, row: Row) -> object:
    if row.key == "operations":
        return None if rules.own_operations else set(rules.operations)
    return [getattr(rules, field) for field in row.fields]
