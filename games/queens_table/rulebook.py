"""The rules of one table, an idea at a time, each with the real cards to show it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.queens.cards import Card, Kind
from games.queens.queens import Queen
from games.queens.rules import MIN_PLAYERS, Rules
from games.queens_table.pictures import card_picture, queen_picture
from games.tables.offers import Page
from lessons.maths.operations import Operation
from sleepingqueens.languages import signs
from sleepingqueens.templatetags.art import art, avatar, icon

_PLAIN = {
    Operation.ADD: "2 + 3 = 5",
    Operation.SUB: "5 − 2 = 3",
    Operation.MUL: "2 × 3 = 6",
    Operation.DIV: "6 ÷ 2 = 3",
}
_TWO_SIDED = {
    Operation.ADD: "2 + 5 = 3 + 4",
    Operation.SUB: "7 − 4 = 5 − 2",
    Operation.MUL: "2 × 6 = 3 × 4",
    Operation.DIV: "8 ÷ 4 = 6 ÷ 3",
}
_JOINED = {
    Operation.ADD: "7 + 8 = 1 5",
    Operation.SUB: "1 5 − 8 = 7",
    Operation.MUL: "7 × 8 = 5 6",
    Operation.DIV: "5 6 ÷ 7 = 8",
}
_MIXED = {
    frozenset({Operation.ADD, Operation.SUB}): "5 + 4 − 2 = 7",
    frozenset({Operation.ADD, Operation.MUL}): "2 × 3 + 1 = 7",
    frozenset({Operation.ADD, Operation.DIV}): "6 ÷ 2 + 1 = 4",
    frozenset({Operation.SUB, Operation.MUL}): "2 × 3 − 1 = 5",
    frozenset({Operation.SUB, Operation.DIV}): "8 ÷ 2 − 1 = 3",
    frozenset({Operation.MUL, Operation.DIV}): "3 × 4 ÷ 2 = 6",
}


def pages_for(
    rules: Rules, players: int | None, operations: Sequence[Operation], *, on_paper: bool = False
) -> list[Page]:
    """`operations` are those that the reader may use."""
    return [
        _goal(rules, players) if players else _any_goal(rules),
        _turn(),
        *_picture_cards(rules, on_paper),
        *_number_cards(rules, operations),
        *_quirks(rules),
    ]


def _any_goal(rules: Rules) -> Page:
    page, crowd = _goal(rules, MIN_PLAYERS), rules.goal(4)
    if crowd == rules.goal(MIN_PLAYERS):
        return page
    words = _("With four or five players, the goal is %(queens)s queens.")
    if crowd.points:
        words = _("With four or five players, the goal is %(queens)s queens or %(points)s points.")
    return replace(page, note=words % {"queens": crowd.queens, "points": crowd.points})


def _goal(rules: Rules, players: int) -> Page:
    goal = rules.goal(players)
    words = ngettext(
        "Be the first to have %(count)d queen.",
        "Be the first to have %(count)d queens.",
        goal.queens,
    ) % {"count": goal.queens}
    if goal.points:
        points = ngettext("Or get %(count)d point.", "Or get %(count)d points.", goal.points)
        words += " " + points % {"count": goal.points}
    shown = [queen for queen in Queen if queen is not Queen.DOG] + [Queen.DOG]
    row = _row(*shown[: goal.queens], icon("next"), art("scenes", "trophy", "figure"))
    return Page("goal", _("How to win"), words, [row])


def _turn() -> Page:
    words = _(
        "Play a picture card or some numbers. Then you get new cards, so you have five again."
    )
    return Page("turn", _("On your turn"), words, [_row(Kind.KING, 2, 3, 5, Kind.JESTER)])


def _picture_cards(rules: Rules, on_paper: bool) -> Iterator[Page]:
    bed, then, stop = art("cards", "queen-back", "back"), icon("next"), _stop()
    words = _("Play a king, then tap a sleeping queen. She is yours!")
    if on_paper:
        words = _("Play a king, then turn over a sleeping queen. She is yours!")
    yield Page("king", _("A king wakes a queen"), words, [_row(Kind.KING, bed, then, Queen.MOON)])
    if not rules.gentle:
        words = _("Take a queen from another player. Their dragon can stop your knight.")
        rows = [_row(Kind.KNIGHT, then, Queen.HEART), _row(Kind.DRAGON, stop, Kind.KNIGHT)]
        yield Page("knight", _("A knight takes a queen"), words, rows)
        words = _("Send another player’s queen back to bed. Their wand can stop your potion.")
        asleep = queen_picture(Queen.CAKE, asleep=True)
        rows = [_row(Kind.POTION, then, asleep), _row(Kind.WAND, stop, Kind.POTION)]
        yield Page("potion", _("A potion brings sleep"), words, rows)
    words = _(
        "Turn over a card. A picture? Keep it and go again. A number? Count round the players, "
        "starting with you. The last one wakes a queen."
    )
    row = _row(Kind.JESTER, then, art("cards", "back", "back"))
    yield Page("jester", _("A jester is a surprise"), words, [row])


def _number_cards(rules: Rules, operations: Sequence[Operation]) -> Iterator[Page]:
    first = operations[0]
    words = _("Make a true equation and swap all its cards. More new cards, more kings!")
    rows = [_numbers(_PLAIN[each]) for each in operations]
    yield Page("equation", _("Make an equation"), words, rows)
    words = _("Swap two numbers that are the same. Or swap any one card.")
    yield Page("pair", _("Swap cards"), words, [_row(4, 4, icon("swap"))])
    if rules.sets:
        words = _("Swap three or more numbers that are the same.")
        yield Page("sets", _("Sets"), words, [_numbers("4 4 4")])
    if rules.runs:
        words = _("Swap three or more numbers in counting order.")
        yield Page("runs", _("Runs"), words, [_numbers("3 4 5")])
    if rules.two_sided:
        words = _("Both sides of the equals sign may have more than one card.")
        yield Page("two_sided", _("Maths on both sides"), words, [_numbers(_TWO_SIDED[first])])
    if rules.mixed and len(operations) > 1:
        row = _numbers(_MIXED[frozenset(operations[:2])])
        yield Page("mixed", _("Mix the signs"), _("One equation may use different signs."), [row])
    if rules.joined:
        words = _("Two cards from 1 to 9 may stand side by side, as one number.")
        yield Page("joined", _("Two cards make one number"), words, [_numbers(_JOINED[first])])
    if rules.lantern:
        words = _(
            "Each right answer puts a spark in your lantern. Four fill it. "
            "Then on your turn, tap a sleeping queen to peek. Only you can see her!"
        )
        bed, seen = art("cards", "queen-back", "back"), queen_picture(Queen.HEART, asleep=True)
        row = _row(art("rewards", "lantern", "figure"), bed, icon("next"), seen)
        note = ngettext(
            "Everybody answers %(count)d question a round. The rest are your choice.",
            "Everybody answers %(count)d questions a round. The rest are your choice.",
            rules.questions,
        ) % {"count": rules.questions}
        yield Page(
            "lantern", _("Light your lantern"), words, [row], note if rules.questions else ""
        )
    elif rules.questions:
        words = ngettext(
            "A turn without an equation starts with %(count)d question. Try until you get it!",
            "A turn without an equation starts with %(count)d questions. Try until you get them!",
            rules.questions,
        ) % {"count": rules.questions}
        row = _row(art("cards", "king-2", "figure"), icon("help"), art("icons", "star", "figure"))
        yield Page("questions", _("Questions win stars"), words, [row])
    if rules.bot_checks:
        words = _("A bot may ask if its equation is true. Look carefully: sometimes it is not!")
        row = _row(avatar("bot-buddy"), icon("check"), icon("cross"))
        yield Page("bot_checks", _("Check the bots"), words, [row])


def _quirks(rules: Rules) -> Iterator[Page]:
    words = _("Wake the Rose Queen, and you wake one more queen too.")
    row = _row(Queen.ROSE, icon("plus"), art("cards", "queen-back", "back"))
    yield Page("rose", _("Rose brings a friend"), words, [row])
    words = _("You cannot have both. If you wake the other one, she goes back to sleep.")
    row = _row(Queen.CAT, _stop(), Queen.DOG)
    yield Page("cat_and_dog", _("Cat and Dog squabble"), words, [row])
    if rules.extra_queens and not rules.gentle:
        words = _("No knight or potion can touch the Strawberry Queen.")
        row = _row(Queen.STRAWBERRY, icon("lock"))
        yield Page("strawberry", _("Strawberry is safe"), words, [row])
    if rules.open_hands:
        words = _("Everybody can see everybody’s cards, so you can help each other.")
        yield Page("open_hands", _("Open hands"), words, [_row(icon("eye"), Kind.KING, 2, 7)])


def _stop() -> SafeString:
    """Not a cross, which would read as "times"."""
    return SafeString('<i class="no-entry"></i>')


def _numbers(example: str) -> SafeString:
    return _row(
        *(
            int(word) if word.isdecimal() else format_html('<b class="maths">{}</b>', word)
            for word in signs.shown(example).split()
        )
    )


def _row(*things: Queen | Kind | int | SafeString) -> SafeString:
    return format_html_join(" ", "{}", ((_picture(thing),) for thing in things))


def _picture(thing: Queen | Kind | int | SafeString) -> SafeString:
    if isinstance(thing, Queen):
        return queen_picture(thing)
    if isinstance(thing, Kind):
        return card_picture(Card(thing))
    return card_picture(Card(Kind.NUMBER, thing, thing)) if isinstance(thing, int) else thing
