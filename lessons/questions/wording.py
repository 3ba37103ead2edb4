"""The words for questions, strategies and pictures."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from lessons.maths.operations import Operation
from lessons.maths.pictures import Array, Blocks, Frames, Line, Picture, Sought
from lessons.maths.puzzles import Form, Puzzle
from lessons.maths.strategies import Hint, Step, Strategy

_ADVICE = {
    Strategy.COUNT_ON: gettext_lazy("Start at %(a)d and count on %(b)d."),
    Strategy.COUNT_ALL: gettext_lazy("Start with %(a)d and add %(b)d. How full is the frame?"),
    Strategy.DOUBLES: gettext_lazy("It’s a double! %(a)d and %(a)d again."),
    Strategy.NEAR_DOUBLES: gettext_lazy("Nearly a double! Double %(b)d, then add one more."),
    Strategy.MAKE_TEN: gettext_lazy("Make ten! Fill the frame from %(a)d, then add the rest."),
    Strategy.TEN_AND_MORE: gettext_lazy("One full ten, and %(b)d more."),
    Strategy.TENS_AND_ONES: gettext_lazy("Put the tens together, then the ones."),
    Strategy.JUMP_ON: gettext_lazy("Start at %(a)d. Add %(b)d in easy jumps."),
    Strategy.COUNT_BACK: gettext_lazy("Start at %(a)d and count back %(b)d."),
    Strategy.TAKE_AWAY: gettext_lazy("Start with %(a)d and cross out %(b)d. Count what is left."),
    Strategy.BACK_TO_TEN: gettext_lazy("Go back to ten first, then take the rest of the %(b)d."),
    Strategy.TAKE_BLOCKS: gettext_lazy("Cross out %(b)d. Count the tens and ones that are left."),
    Strategy.JUMP_BACK: gettext_lazy("Start at %(a)d. Go back %(b)d in easy jumps."),
    Strategy.COUNT_UP: gettext_lazy("Count up from %(a)d to %(b)d. How many jumps?"),
    Strategy.FILL_UP: gettext_lazy("You have %(a)d. Count the empty rings to reach %(b)d."),
    Strategy.HOW_MANY_GONE: gettext_lazy("From %(a)d down to %(b)d. How many are crossed out?"),
    Strategy.THINK_DOUBLES: gettext_lazy("Think of doubles! Which double makes %(b)d?"),
    Strategy.THINK_ADDITION: gettext_lazy("Think adding! How far is it from %(a)d up to %(b)d?"),
    Strategy.ONE_GROUP: gettext_lazy("Times one is just one group. Count what is in it."),
    Strategy.COUNT_TENS: gettext_lazy("Each rod is a ten. Count in tens!"),
    Strategy.SKIP_COUNT: gettext_lazy("Count in %(a)ds, for %(b)d jumps."),
    Strategy.DOUBLE: gettext_lazy("Times two is a double. Double %(b)d!"),
    Strategy.DOUBLE_AND_ONE: gettext_lazy("Double %(b)d, then add one more %(b)d."),
    Strategy.DOUBLE_TWICE: gettext_lazy("Double %(b)d, then double again."),
    Strategy.FIVE_AND_MORE: gettext_lazy("Start with five rows of %(b)d, then add the rest."),
    Strategy.TEN_LESS_ONE: gettext_lazy("Make ten rows of %(b)d, then take one row away."),
    Strategy.TEN_TIMES_AND_MORE: gettext_lazy("Start with ten rows of %(b)d, then add the rest."),
    Strategy.SPLIT: gettext_lazy("Split %(a)d in two. Multiply each part by %(b)d, then add."),
    Strategy.UNCHANGED: gettext_lazy("Multiply or divide by one, and a number stays the same."),
    Strategy.TIMES_TEN: gettext_lazy("Times ten turns ones into tens. What do %(a)d tens make?"),
    Strategy.THINK_TENS: gettext_lazy(
        "Think in tens! Multiply the tens of %(a)d by %(b)d, then multiply by ten."
    ),
    Strategy.NOTHING_ADDED: gettext_lazy("Add nothing, and a number stays the same."),
    Strategy.NOTHING_TAKEN: gettext_lazy("Take nothing away, and a number stays the same."),
    Strategy.ALL_TAKEN: gettext_lazy("Every one is crossed out! How many are left?"),
    Strategy.EMPTY_GROUPS: gettext_lazy("Times zero makes empty plates. How many are on them?"),
    Strategy.NOTHING_TO_GROUP: gettext_lazy("There is nothing to share. How many on each plate?"),
    Strategy.IN_TENS: gettext_lazy("Think in tens! It is a small fact that you know."),
    Strategy.IN_HUNDREDS: gettext_lazy("Think in hundreds! It is a small fact that you know."),
    Strategy.HALVE: gettext_lazy("Halve %(a)d in two easy parts, then add the halves."),
    Strategy.COUNT_GROUPS: gettext_lazy("Put %(a)d into groups of %(b)d. How many groups?"),
    Strategy.COUNT_JUMPS: gettext_lazy("Count in %(b)ds up to %(a)d. How many jumps?"),
    Strategy.THINK_MULTIPLICATION: gettext_lazy("Think times! How many %(b)ds make %(a)d?"),
}
_SPOKEN = {
    Operation.ADD: gettext_lazy("%(a)s plus %(b)s"),
    Operation.SUB: gettext_lazy("%(a)s take away %(b)s"),
    Operation.MUL: gettext_lazy("%(a)s times %(b)s"),
    Operation.DIV: gettext_lazy("%(a)s divided by %(b)s"),
}


def advice(hint: Hint) -> str:
    return str(_ADVICE[hint.strategy]) % {"a": hint.a, "b": hint.b}


def spoken(puzzle: Puzzle) -> str:
    left, right = puzzle.operands
    if puzzle.form is Form.MISSING:
        side = _joined(puzzle.fact.operation, [str(left), _("what")])
        return _("%(side)s makes %(result)s?") % {"side": side, "result": puzzle.fact.result}
    return _("What is %(side)s?") % {
        "side": _joined(puzzle.fact.operation, [str(left), str(right)])
    }


def spoken_step(step: Step, *, reveal: bool) -> str:
    *terms, result = [
        _("what") if isinstance(number, Sought) and not reveal else str(number)
        for number in (*step.terms, step.result)
    ]
    words = {"side": _joined(step.operation, terms), "result": result}
    if not reveal and any(isinstance(number, Sought) for number in (*step.terms, step.result)):
        return _("%(side)s makes %(result)s?") % words
    return _("%(side)s makes %(result)s.") % words


def _joined(operation: Operation, terms: list[str]) -> str:
    words = terms[0]
    for term in terms[1:]:
        words = str(_SPOKEN[operation]) % {"a": words, "b": term}
    return words


def picture_label(picture: Picture, *, reveal: bool) -> str:
    match picture:
        case Frames():
            return _("Counters in ten-frames")
        case Line():
            known = [each for each in picture.stops if reveal or not isinstance(each, Sought)]
            return _("Jumps on a number line, through %(stops)s") % {
                "stops": ", ".join(map(str, known))
            }
        case Blocks():
            return _("Rods of ten and single cubes")
        case Array():
            return _("Rows of %(size)d") % {"size": picture.size}
    return _("Groups of %(size)d") % {"size": picture.size}


def story(puzzle: Puzzle, thing: str) -> str:
    """A word problem about one of `drawing.THINGS`. Each sentence has one number."""
    a, b = puzzle.operands
    first, second, question = _STORIES[thing](puzzle.fact.operation, a, b)
    return f"{first % {'n': a}} {second % {'n': b}} {question}"


Sentences = tuple[str, str, str]


def _gems(operation: Operation, a: int, b: int) -> Sentences:
    has = ngettext("The queen has %(n)d gem.", "The queen has %(n)d gems.", a)
    match operation:
        case Operation.ADD:
            finds = ngettext("She finds %(n)d more.", "She finds %(n)d more.", b)
            return has, finds, _("How many has she now?")
        case Operation.SUB:
            gives = ngettext("She gives %(n)d away.", "She gives %(n)d away.", b)
            return has, gives, _("How many are left?")
        case Operation.MUL:
            crowns = ngettext("The queen has %(n)d crown.", "The queen has %(n)d crowns.", a)
            each = ngettext("Every crown has %(n)d gem.", "Every crown has %(n)d gems.", b)
            return crowns, each, _("How many gems in all?")
    puts = ngettext("She puts %(n)d on each crown.", "She puts %(n)d on each crown.", b)
    return has, puts, _("How many crowns is that?")


def _stars(operation: Operation, a: int, b: int) -> Sentences:
    has = ngettext("The wizard catches %(n)d star.", "The wizard catches %(n)d stars.", a)
    match operation:
        case Operation.ADD:
            more = ngettext("Then he catches %(n)d more.", "Then he catches %(n)d more.", b)
            return has, more, _("How many stars in all?")
        case Operation.SUB:
            gone = ngettext("Then %(n)d floats away.", "Then %(n)d float away.", b)
            return has, gone, _("How many are left?")
        case Operation.MUL:
            jars = ngettext("The wizard has %(n)d jar.", "The wizard has %(n)d jars.", a)
            each = ngettext("Every jar holds %(n)d star.", "Every jar holds %(n)d stars.", b)
            return jars, each, _("How many stars in all?")
    puts = ngettext("He puts %(n)d in each jar.", "He puts %(n)d in each jar.", b)
    return has, puts, _("How many jars does he fill?")


def _apples(operation: Operation, a: int, b: int) -> Sentences:
    has = ngettext("The cook has %(n)d apple.", "The cook has %(n)d apples.", a)
    match operation:
        case Operation.ADD:
            more = ngettext("A knight brings %(n)d more.", "A knight brings %(n)d more.", b)
            return has, more, _("How many apples in all?")
        case Operation.SUB:
            eats = ngettext("A dragon eats %(n)d.", "A dragon eats %(n)d.", b)
            return has, eats, _("How many are left?")
        case Operation.MUL:
            pies = ngettext("The cook bakes %(n)d pie.", "The cook bakes %(n)d pies.", a)
            each = ngettext("Every pie needs %(n)d apple.", "Every pie needs %(n)d apples.", b)
            return pies, each, _("How many apples in all?")
    needs = ngettext("Every pie needs %(n)d apple.", "Every pie needs %(n)d apples.", b)
    return has, needs, _("How many pies can be made?")


_STORIES = {"gem": _gems, "star": _stars, "apple": _apples}
