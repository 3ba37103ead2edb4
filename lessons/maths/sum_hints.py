"""The strategy that suits each addition and subtraction."""

from itertools import accumulate, pairwise

from lessons.maths.pictures import Blocks, Frames, Line, Sought, Tone
from lessons.maths.strategies import Hint, Step, Strategy, minus, plus

_IN_UNITS = {100: Strategy.IN_HUNDREDS, 10: Strategy.IN_TENS}


def adding(a: int, b: int) -> Hint:
    small, big = sorted((a, b))
    total = a + b
    parts = ((big, Tone.FIRST), (small, Tone.SECOND))

    def framed(strategy: Strategy, *steps: Step, apart: bool = False) -> Hint:
        return Hint(strategy, big, small, Frames(parts, apart), steps)

    if not small and big <= 20:
        return framed(Strategy.NOTHING_ADDED)
    if total > 20 and (unit := _whole_unit(small, big)):
        steps_in = plus(big // unit, small // unit), plus(big, small, sought=Sought)
        return Hint(_IN_UNITS[unit], big, small, _counting(big, total, unit), steps_in)
    if small == big <= 10:
        if not 5 < big < 10:
            return framed(Strategy.DOUBLES, apart=True)
        over = big - 5
        steps = plus(5, 5), plus(over, over), plus(10, 2 * over, sought=Sought)
        return framed(Strategy.DOUBLES, *steps, apart=True)
    if big == 10:
        return framed(Strategy.TEN_AND_MORE)
    if 1 <= small <= 2 or (small == 3 and total <= 10):
        return Hint(Strategy.COUNT_ON, big, small, Line((*range(big, total), Sought(total))))
    if big > 10:
        return _adding_large(big, small)
    if big - small == 1:
        steps_ = plus(small, small), plus(2 * small, 1, sought=Sought)
        return framed(Strategy.NEAR_DOUBLES, *steps_, apart=True)
    if total <= 10:
        return framed(Strategy.COUNT_ALL)
    return framed(Strategy.MAKE_TEN, plus(big, 10 - big), plus(10, total - 10, sought=Sought))


def _adding_large(big: int, small: int) -> Hint:
    tens, ones = small - small % 10, small % 10
    all_ones = big % 10 + ones
    if 0 < all_ones < 10 and big + small < 100:
        all_tens = big + small - all_ones
        sums = plus(big - big % 10, tens), plus(big % 10, ones)
        steps = [step for step in sums if all(step.terms)]
        steps.append(plus(all_tens, all_ones, sought=Sought))
        picture = Blocks(((big, Tone.FIRST), (small, Tone.SECOND)))
        return Hint(Strategy.TENS_AND_ONES, big, small, picture, tuple(steps))
    to_ten = min(ones, -big % 10)
    return Hint(Strategy.JUMP_ON, big, small, _jumps(big, 1, tens, to_ten, ones - to_ten))


def taking(whole: int, part: int) -> Hint:
    left = whole - part
    parts = ((left, Tone.FIRST), (part, Tone.GONE))
    if whole <= 20 and not (part and left):
        return Hint(
            Strategy.ALL_TAKEN if part else Strategy.NOTHING_TAKEN, whole, part, Frames(parts)
        )
    if whole > 20 and (unit := _whole_unit(whole, part)):
        steps_in = minus(whole // unit, part // unit), minus(whole, part, sought=Sought)
        return Hint(_IN_UNITS[unit], whole, part, _counting(whole, left, unit), steps_in)
    if 1 <= part <= 2 and left:
        stops = (*range(whole, left, -1), Sought(left))
        return Hint(Strategy.COUNT_BACK, whole, part, Line(stops))
    if whole <= 10 or (whole <= 20 and (part == 10 or left >= 10 or not left)):
        return Hint(Strategy.TAKE_AWAY, whole, part, Frames(parts))
    if 0 < left < 10 and part >= min(left, 7):
        return completing(part, whole)
    if whole <= 20:
        steps = minus(whole, whole - 10), minus(10, 10 - left, sought=Sought)
        return Hint(Strategy.BACK_TO_TEN, whole, part, Frames(parts), steps)
    tens, ones = part - part % 10, part % 10
    if ones <= whole % 10 and whole <= 100:
        steps_: tuple[Step, ...] = ()
        if tens and ones:
            steps_ = minus(whole, tens), minus(whole - tens, ones, sought=Sought)
        return Hint(Strategy.TAKE_BLOCKS, whole, part, Blocks(parts), steps_)
    to_ten = min(ones, whole % 10)
    return Hint(Strategy.JUMP_BACK, whole, part, _jumps(whole, -1, tens, to_ten, ones - to_ten))


def completing(part: int, whole: int) -> Hint:
    """part + ▢ = whole"""
    gap = whole - part
    asked = (plus(part, Sought(gap)),)
    parts = ((part, Tone.FIRST), (gap, Tone.MISSING))
    if not gap and whole <= 20:
        return Hint(Strategy.NOTHING_ADDED, part, whole, Frames(parts), asked)
    if whole > 20 and gap and (unit := _whole_unit(part, whole)):
        steps = plus(part // unit, gap // unit), *asked
        return Hint(_IN_UNITS[unit], part, whole, Line(tuple(range(part, whole + 1, unit))), steps)
    if gap == part <= 10:
        return Hint(Strategy.THINK_DOUBLES, part, whole, Frames(parts, apart=True), asked)
    if 1 <= gap <= 3:
        return Hint(Strategy.COUNT_UP, part, whole, Line(tuple(range(part, whole + 1))), asked)
    if whole <= 10 or (whole <= 20 and part >= 10):
        return Hint(Strategy.FILL_UP, part, whole, Frames(parts), asked)
    stops = sorted({part, min(part + -part % 10, whole), max(whole - whole % 10, part), whole})
    sizes = tuple(after - before for before, after in pairwise(stops))
    if len(sizes) < 2:
        line = Line((part, whole), (Sought(gap),))
        return Hint(Strategy.THINK_ADDITION, part, whole, line, asked)
    line = Line(tuple(stops), sizes)
    return Hint(Strategy.THINK_ADDITION, part, whole, line, (plus(*sizes, sought=Sought),))


def taken(whole: int, left: int) -> Hint:
    """whole − ▢ = left"""
    if whole > 10:
        return completing(left, whole)
    picture = Frames(((left, Tone.FIRST), (whole - left, Tone.GONE)))
    return Hint(Strategy.HOW_MANY_GONE, whole, left, picture)


def _whole_unit(a: int, b: int) -> int | None:
    """100 or 10, if both are a few whole ones of it."""
    fits = (n for n in _IN_UNITS if a and b and not (a % n or b % n) and max(a, b) < 20 * n)
    return next(fits, None)


def _counting(start: int, end: int, unit: int) -> Line:
    return Line((*range(start, end, unit if start < end else -unit), Sought(end)))


def _jumps(start: int, direction: int, *sizes: int) -> Line:
    sizes = tuple(size for size in sizes if size) or (0,)
    *stops, end = accumulate((direction * size for size in sizes), initial=start)
    return Line((*stops, Sought(end)), sizes)
