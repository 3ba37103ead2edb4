"""Every hint and picture, for every fact at every level and in every form."""

from functools import reduce
from itertools import pairwise
from operator import add, mul, sub
from random import Random

import pytest

from lessons.maths.catalogue import LEVELS
from lessons.maths.facts import Fact
from lessons.maths.families import parts_of
from lessons.maths.hints import hint_for
from lessons.maths.levels import SUMS, Level
from lessons.maths.operations import Operation
from lessons.maths.pictures import Array, Blocks, Frames, Groups, Line, Sought, Tone
from lessons.maths.puzzles import Form, Puzzle, false_result, forms_of
from lessons.maths.strategies import Strategy

APPLY = {Operation.ADD: add, Operation.SUB: sub, Operation.MUL: mul}


def every_fact(operation):
    levels = [level for level in LEVELS.values() if level.operation is operation]
    if operation not in SUMS:
        levels.append(Level(operation, tables=(1,), up_to=12))
    return sorted({fact for level in levels for fact in level.facts})


def every_puzzle(operation):
    orders = (False, True) if operation in (Operation.ADD, Operation.MUL) else (False,)
    return [
        Puzzle(f, form, o) for f in every_fact(operation) for form in forms_of(f) for o in orders
    ]


def built_from_cards(operation):
    faces = (0, 1, 2, 7, 10, 13, 20, 56, 99, 100, 144)
    facts = {Fact.of(operation, a, b) for a in faces for b in faces}
    return [Puzzle(fact) for fact in sorted(facts) if fact.is_whole]


def relation_of(fact):
    """The fact as two parts and their whole, or two factors and their product."""
    if fact.operation in (Operation.ADD, Operation.MUL):
        return sorted((fact.a, fact.b)), fact.result
    return sorted((fact.b, fact.result)), fact.a


def relation_shown(picture, operation, fact):
    match picture:
        case Line(stops) if operation not in SUMS and max(parts_of(fact)) > 12:
            # A large product is split, so each jump must be whole groups of one factor.
            assert stops[0] == 0
            factors = relation_of(fact)[0]
            assert any(all(stop % each == 0 for stop in stops) for each in factors if each)
            return factors, stops[-1]
        case Frames(parts) | Blocks(parts) if operation in SUMS:
            counts = [count for count, _ in parts]
            return sorted(counts), sum(counts)
        case Blocks([(total, _)]):
            return sorted((10, total // 10)), total
        case Array(size, parts) | Groups(size, parts):
            count = sum(count for count, tone in parts if tone is not Tone.GONE)
            return sorted((count, size)), count * size
        case Line(stops) if operation in SUMS:
            low, high = sorted((stops[0], stops[-1]))
            return sorted((low, high - low)), high
        case Line(stops):
            (size,) = {b - a for a, b in pairwise(stops)}
            assert stops[0] == 0
            return sorted((size, len(stops) - 1)), stops[-1]


def assert_true_numbers(puzzle):
    hint = hint_for(puzzle)
    numbers = []
    for step in hint.steps:
        assert reduce(APPLY[step.operation], step.terms) == step.result, puzzle
        numbers += [*step.terms, step.result]
    if isinstance(hint.picture, Line):
        jumps = tuple(abs(b - a) for a, b in pairwise(hint.picture.stops))
        assert hint.picture.sizes in ((), jumps), puzzle
        numbers += [*hint.picture.stops, *hint.picture.sizes]
    assert all(number >= 0 for number in numbers), puzzle
    assert {n for n in numbers if isinstance(n, Sought)} <= {puzzle.answer}, puzzle
    if hint.steps:
        last = hint.steps[-1]
        assert any(isinstance(n, Sought) for n in (*last.terms, last.result)), puzzle
    return hint


@pytest.mark.parametrize("operation", Operation)
def test_steps_are_true_and_the_picture_shows_that_very_fact(operation):
    for puzzle in every_puzzle(operation):
        hint = assert_true_numbers(puzzle)
        assert relation_shown(hint.picture, operation, puzzle.fact) == relation_of(puzzle.fact), (
            puzzle
        )
        given = [int(word) for word in puzzle.written("").split() if word.isdecimal()]
        assert sorted((hint.a, hint.b)) == sorted(given), puzzle


@pytest.mark.parametrize("operation", [Operation.ADD, Operation.SUB])
def test_what_is_crossed_out_or_missing_is_the_right_part(operation):
    for puzzle in every_puzzle(operation):
        for count, tone in getattr(hint_for(puzzle).picture, "parts", ()):
            assert tone is not Tone.GONE or count == puzzle.fact.b, puzzle
            assert tone is not Tone.MISSING or count == puzzle.answer, puzzle


@pytest.mark.parametrize("operation", Operation)
def test_facts_beyond_every_level_get_true_help_too(operation):
    for puzzle in built_from_cards(operation):
        assert_true_numbers(puzzle)


@pytest.mark.parametrize(
    ("key", "form", "strategy"),
    [
        ("2+7", Form.PLAIN, Strategy.COUNT_ON),
        ("7+7", Form.PLAIN, Strategy.DOUBLES),
        ("6+7", Form.REVERSED, Strategy.NEAR_DOUBLES),
        ("5+9", Form.PLAIN, Strategy.MAKE_TEN),
        ("23+45", Form.PLAIN, Strategy.TENS_AND_ONES),
        ("27+38", Form.PLAIN, Strategy.JUMP_ON),
        ("7+8", Form.MISSING, Strategy.THINK_ADDITION),
        ("9-2", Form.PLAIN, Strategy.COUNT_BACK),
        ("13-4", Form.PLAIN, Strategy.BACK_TO_TEN),
        ("15-8", Form.PLAIN, Strategy.THINK_ADDITION),
        ("14-7", Form.PLAIN, Strategy.THINK_DOUBLES),
        ("71-69", Form.PLAIN, Strategy.COUNT_UP),
        ("2x8", Form.PLAIN, Strategy.DOUBLE),
        ("5x7", Form.PLAIN, Strategy.SKIP_COUNT),
        ("6x8", Form.PLAIN, Strategy.FIVE_AND_MORE),
        ("7x9", Form.PLAIN, Strategy.TEN_LESS_ONE),
        ("7x8", Form.MISSING, Strategy.THINK_MULTIPLICATION),
        ("12/4", Form.PLAIN, Strategy.COUNT_GROUPS),
        ("56/7", Form.PLAIN, Strategy.THINK_MULTIPLICATION),
        ("0+7", Form.PLAIN, Strategy.NOTHING_ADDED),
        ("7-0", Form.PLAIN, Strategy.NOTHING_TAKEN),
        ("7-7", Form.PLAIN, Strategy.ALL_TAKEN),
        ("0x7", Form.PLAIN, Strategy.EMPTY_GROUPS),
        ("0/7", Form.PLAIN, Strategy.NOTHING_TO_GROUP),
        ("70+80", Form.PLAIN, Strategy.IN_TENS),
        ("400-100", Form.PLAIN, Strategy.IN_HUNDREDS),
        ("7x30", Form.PLAIN, Strategy.THINK_TENS),
        ("76/2", Form.PLAIN, Strategy.HALVE),
    ],
)
def test_the_strategy_suits_the_fact_and_its_form(key, form, strategy):
    assert hint_for(Puzzle(Fact.from_key(key), form)).strategy is strategy


@pytest.mark.parametrize("operation", Operation)
def test_an_equation_to_mend_is_never_true(operation):
    random = Random(1)
    assert all(0 < false_result(fact, random) != fact.result for fact in every_fact(operation))


@pytest.mark.parametrize(
    ("key", "steps"),
    [
        ("7x70", [((7, 7), 49), ((49, 10), 490)]),
        ("20x56", [((2, 56), 112), ((112, 10), 1120)]),
        ("7x56", [((50, 7), 350), ((6, 7), 42), ((350, 42), 392)]),
        ("140/2", [((10, 2), 20), ((7, 20), 140), ((70, 2), 140)]),
        *[(key, []) for key in ("0x56", "1x56", "10x70")],
    ],
)
def test_a_large_fact_is_split_only_where_that_makes_it_easier(key, steps):
    hint = hint_for(Puzzle(Fact.from_key(key)))
    assert [(step.terms, step.result) for step in hint.steps] == steps
