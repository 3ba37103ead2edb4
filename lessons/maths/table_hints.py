"""The strategy that suits each multiplication and division."""

from lessons.maths.operations import Operation
from lessons.maths.pictures import Array, Blocks, Groups, Line, Sought, Tone
from lessons.maths.strategies import Hint, Step, Strategy, minus, plus, times

# Of a fact's two tables, the one that comes first here has the easier strategy.
_EASIEST_FIRST = (0, 1, 10, 2, 5, 11, 9, 4, 3, 12, 6, 7, 8)
_LARGEST_DRAWN = 12


def multiplying(a: int, b: int) -> Hint:
    if max(a, b) > _LARGEST_DRAWN:
        return _multiplying_large(*sorted((a, b)))
    count, size = sorted((a, b), key=_EASIEST_FIRST.index)
    total = a * b

    def split(strategy: Strategy, first: int, shape: type[Array | Groups] = Array) -> Hint:
        rest = count - first
        steps = [times(rows, size) for rows in dict.fromkeys((first, rest)) if rows > 1]
        steps.append(plus(first * size, rest * size, sought=Sought))
        picture = shape(size, ((first, Tone.FIRST), (rest, Tone.SECOND)))
        return Hint(strategy, count, size, picture, tuple(steps))

    match count:
        case 0:
            return Hint(Strategy.EMPTY_GROUPS, size, 0, Groups(0, ((size, Tone.FIRST),)))
        case 1:
            return Hint(Strategy.ONE_GROUP, 1, size, Groups(size, ((1, Tone.FIRST),)))
        case 10:
            return Hint(Strategy.COUNT_TENS, 10, size, Blocks(((total, Tone.FIRST),)))
        case 5:
            return Hint(Strategy.SKIP_COUNT, 5, size, Line((*range(0, total, 5), Sought(total))))
        case 2:
            return split(Strategy.DOUBLE, 1, Groups)
        case 3:
            return split(Strategy.DOUBLE_AND_ONE, 2, Groups)
        case 4:
            return split(Strategy.DOUBLE_TWICE, 2)
        case 9:
            steps = times(10, size), minus(10 * size, size, sought=Sought)
            picture = Array(size, ((9, Tone.FIRST), (1, Tone.GONE)))
            return Hint(Strategy.TEN_LESS_ONE, 9, size, picture, steps)
        case 11 | 12:
            return split(Strategy.TEN_TIMES_AND_MORE, 10)
    return split(Strategy.FIVE_AND_MORE, 5)


def _multiplying_large(small: int, big: int) -> Hint:
    total = Sought(big * small)
    if small == 0:
        return Hint(Strategy.SKIP_COUNT, big, 0, Line((total,)))
    if small == 1:
        return Hint(Strategy.UNCHANGED, big, 1, Line((0, total)))
    if small == 10:
        return Hint(Strategy.TIMES_TEN, big, 10, _jumps(10, big))
    if big % 10 == 0 or small % 10 == 0:
        return _multiplying_tens(*((big, small) if big % 10 == 0 else (small, big)))
    first, rest = _in_two(big)
    steps = times(first, small), times(rest, small)
    sizes = first * small, rest * small
    line = Line((0, sizes[0], total), sizes)
    return Hint(Strategy.SPLIT, big, small, line, (*steps, plus(*sizes, sought=Sought)))


def _multiplying_tens(whole_tens: int, other: int) -> Hint:
    """70 × 7 is 7 × 7 tens."""
    tens = whole_tens // 10
    steps = times(tens, other), Step(Operation.MUL, (tens * other, 10), Sought(whole_tens * other))
    line = _jumps(other, whole_tens) if other <= _LARGEST_DRAWN else _jumps(tens, other * 10)
    return Hint(Strategy.THINK_TENS, whole_tens, other, line, steps)


def _jumps(count: int, size: int) -> Line:
    total = count * size
    # More stops than this leave no room for their numbers.
    has_room = count <= (10 if total < 1000 else 6)
    return Line((*range(0, total, size if has_room else total), Sought(total)))


def dividing(total: int, size: int) -> Hint:
    """size × ▢ = total"""
    count = total // size
    asked = (times(Sought(count), size),)
    drawable = max(count, size) <= _LARGEST_DRAWN
    if drawable and not total:
        return Hint(Strategy.NOTHING_TO_GROUP, 0, size, Groups(0, ((size, Tone.FIRST),)), asked)
    if size == 2 and _LARGEST_DRAWN < count <= 50 and count % 10:
        tens, ones = _in_two(count)
        halves = times(tens, 2), times(ones, 2), plus(tens, ones, sought=Sought)
        return Hint(
            Strategy.HALVE, total, 2, Line((0, 2 * tens, total), (2 * tens, 2 * ones)), halves
        )
    if drawable and (count <= 5 or size == 1):
        return Hint(Strategy.COUNT_GROUPS, total, size, Groups(size, ((count, Tone.FIRST),)), asked)
    if size == 1:
        return Hint(Strategy.UNCHANGED, total, 1, Line((0, total)), asked)
    if count <= 5 or count == 10 or (count < 10 and size in (2, 5, 10)):
        line = Line(tuple(range(0, total + 1, size)))
        return Hint(Strategy.COUNT_JUMPS, total, size, line, asked)
    steps: tuple[Step, ...]
    if drawable and count == 9:
        steps = times(10, size), minus(10 * size, size), minus(10, 1, sought=Sought)
        picture = Array(size, ((9, Tone.FIRST), (1, Tone.GONE)))
        return Hint(Strategy.THINK_MULTIPLICATION, total, size, picture, steps)
    if count % 10 == 0:
        steps = times(10, size), times(count // 10, 10 * size), *asked
        line = Line(tuple(range(0, total + 1, 10 * size if count <= 100 else total)))
        return Hint(Strategy.THINK_MULTIPLICATION, total, size, line, steps)
    first, rest = (5, count - 5) if count < 10 else _in_two(count)
    steps = times(first, size), times(rest, size), plus(first, rest, sought=Sought)
    array = Array(size, ((first, Tone.FIRST), (rest, Tone.SECOND)))
    line = Line((0, first * size, total), (first * size, rest * size))
    return Hint(Strategy.THINK_MULTIPLICATION, total, size, array if drawable else line, steps)


def _in_two(number: int) -> tuple[int, int]:
    rest = number % 10
    return number - rest, rest
