"""Puts a judgement of an equation into words for a child."""

from django.utils.translation import gettext, gettext_lazy

from lessons.maths.equations import Judgement, Reason
from lessons.maths.operations import Operation
from sleepingqueens.languages import signs

_REASONS = {
    Reason.EMPTY: gettext_lazy("Pick a number card to begin."),
    Reason.UNKNOWN_SYMBOL: gettext_lazy("Use whole numbers with + − × ÷ or = between them."),
    Reason.TOO_LONG: gettext_lazy("That is too long to read. Try a shorter one."),
    Reason.NO_EQUALS: gettext_lazy("Keep going! It needs an = sign."),
    Reason.MISSING_NUMBER: gettext_lazy("Keep going! Each sign needs a number on both sides."),
    Reason.MISSING_SIGN: gettext_lazy("Put a sign between your cards."),
    Reason.SIDES_DIFFER: gettext_lazy("Not quite. The two sides are not the same. Try again!"),
    Reason.PRECEDENCE: gettext_lazy("Not quite. We do × and ÷ before + and −. Try again!"),
    Reason.DIVIDED_BY_ZERO: gettext_lazy("Not quite. Nothing can be divided by 0. Try again!"),
    Reason.SEVERAL_EQUALS: gettext_lazy("That is true! But today’s rules use just one = sign."),
    Reason.NO_OPERATION: gettext_lazy("That is true! Two cards that match are played as a pair."),
    Reason.OPERATION_OFF: gettext_lazy("That is true! But that sign is not in today’s rules."),
    Reason.MIXED_OFF: gettext_lazy("That is true! But mixing signs is not in today’s rules."),
    Reason.TWO_SIDED_OFF: gettext_lazy(
        "That is true! But in today’s rules one side is a single card."
    ),
    Reason.JOINED_OFF: gettext_lazy("That is true! But joining cards is not in today’s rules."),
    Reason.CANNOT_JOIN: gettext_lazy("That is true! But only two cards from 1 to 9 can join up."),
    Reason.TOO_MANY_CARDS: gettext_lazy("That is true! But you can play five cards at most."),
    Reason.ZERO_CARD: gettext_lazy("That is true! But there is no 0 card in this game."),
}


def explain(judgement: Judgement) -> str:
    if judgement.reason is None:
        return gettext("That is true. Well done!")
    if judgement.reason is Reason.SIDES_DIFFER and (words := _how_sides_differ(judgement)):
        return words
    return signs.shown(_REASONS[judgement.reason])


def _how_sides_differ(judgement: Judgement) -> str | None:
    left, right = judgement.left, judgement.right
    if left is None or right is None:
        return None
    # Young children have met neither negative numbers nor fractions.
    if min(left, right) < 0:
        return gettext("Not quite. That takes away more than you have. Try again!")
    if left.denominator != 1 or right.denominator != 1:
        return gettext("Not quite. That does not share out equally. Try again!")
    return gettext("Not quite. One side makes %(left)s and the other %(right)s. Try again!") % {
        "left": left,
        "right": right,
    }


def operation_word(operation: Operation) -> str:
    """The sign as it is said aloud."""
    return {
        Operation.ADD: gettext("plus"),
        Operation.SUB: gettext("minus"),
        Operation.MUL: gettext("times"),
        Operation.DIV: gettext("divided by"),
    }[operation]
