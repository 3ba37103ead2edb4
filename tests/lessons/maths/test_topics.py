"""Zero facts, teens, bonds, tens, doubles and squares."""

from random import Random

import pytest

from benchmarks import growth
from lessons.maths import towers
from lessons.maths.catalogue import LEVELS
from lessons.maths.contents import contents_of
from lessons.maths.curricula import ENGLAND, SPAIN, SYSTEMS, US, SchoolYear, steps_in
from lessons.maths.equations import EquationRules, Verdict, judge
from lessons.maths.facts import Fact
from lessons.maths.families import families_of
from lessons.maths.finder import find_equations
from lessons.maths.ladder import STEPS, Ladder
from lessons.maths.levels import Level, Plan
from lessons.maths.mistakes import possible_mistakes
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.maths.puzzles import Form, Puzzle, is_bond, pose
from lessons.maths.support import choices_for
from lessons.maths.topics import Topic

ADD, SUB, MUL, DIV = Operation
TOPIC_LEVELS = {key: level for key, level in LEVELS.items() if level.topics}


@pytest.mark.parametrize(
    "key",
    [
        "0+7",
        "7-0",
        "7-7",
        "0x7",
        "0/7",
        "4+13",
        "17-3",
        "17-14",
        "3+7",
        "20-6",
        "35+65",
        "100-37",
        "70+80",
        "400-100",
        "1000-300",
        "7x30",
        "240/6",
        "2x47",
        "94/2",
        "15x15",
    ],
)
def test_a_level_holds_and_tracks_it(key):
    assert any(key in contents_of(level).keys for level in TOPIC_LEVELS.values())
    assert families_of(Fact.from_key(key))


def test_with_zero_and_teens_every_sum_within_20_is_there():
    add, sub = (steps_in(US, each)[2].facts for each in (ADD, SUB))
    assert set(add) == {Fact.of(ADD, a, b) for a in range(21) for b in range(21 - a)}
    assert set(sub) == {Fact.of(SUB, a, b) for a in range(21) for b in range(a + 1)}


def test_a_level_refuses_another_operations_topic():
    with pytest.raises(ValueError, match="topics"):
        Level(ADD, topics=(Topic.SQUARES,))


@pytest.mark.parametrize("level", TOPIC_LEVELS.values(), ids=TOPIC_LEVELS)
def test_no_question_has_a_second_true_answer(level):
    random = Random(0)
    for fact in level.facts:
        for puzzle in {pose(fact, random, plain=False) for _ in range(12)}:
            other = parse_equation(puzzle.written(str(puzzle.answer + 1)))
            assert judge(other, EquationRules(tuple(Operation))).verdict is Verdict.FALSE


@pytest.mark.parametrize("level", TOPIC_LEVELS.values(), ids=TOPIC_LEVELS)
def test_a_tower_holds_an_equation_that_may_be_played(level):
    for seed in range(10):
        hand, _fact = towers.deal(level.facts, level.operation, Random(seed))
        assert find_equations(hand, EquationRules((level.operation,), zero=True))


def test_a_bond_is_asked_with_a_number_missing():
    plan = Plan((LEVELS["add-bonds_10"],))
    for fact in plan.facts:
        assert pose(fact, Random(0), plain=True, bond=is_bond(fact, plan)).form is Form.MISSING


def test_a_zero_card_plays_only_where_the_deck_has_one_and_never_divides():
    assert not find_equations((0, 5, 5), EquationRules((SUB,)))
    rules = EquationRules(tuple(Operation), two_sided=True, mixed=True, joined=True, zero=True)
    found = find_equations((0, 0, 5, 5, 1), rules)
    assert {"5 − 5 = 0", "0 ÷ 5 = 0"} <= {each.text for each in found}
    assert all(judge(each, rules).verdict is Verdict.TRUE for each in found)


@pytest.mark.parametrize(
    ("key", "given", "mistake"),
    [("7x30", 21, "place_value"), ("0x7", 7, "zero"), ("100-35", 75, "extra_ten")],
)
def test_its_usual_mistake_is_named(key, given, mistake):
    assert mistake in possible_mistakes(Fact.from_key(key), given)


@pytest.mark.parametrize(
    ("year", "tables"),
    [
        (SchoolYear(0, ENGLAND), ()),
        (SchoolYear(1, ENGLAND), (2, 5, 10)),
        (SchoolYear(2, ENGLAND), (2, 3, 4, 5, 8, 10)),
        (SchoolYear(3, ENGLAND), tuple(range(2, 13))),
        (SchoolYear(2, US), ()),
        (SchoolYear(3, US), tuple(range(2, 11))),
        (SchoolYear(2, SPAIN), ()),
        (SchoolYear(3), (2, 3, 4, 5, 10)),
    ],
)
def test_a_year_starts_on_its_curriculums_tables(year, tables):
    levels = {level.operation: level.tables for level in Ladder().plan(year).levels}
    assert levels.get(MUL, ()) == tables


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_stored_step_means_as_much_in_every_system(system):
    for operation, steps in STEPS.items():
        assert all(a.covers(b) for a, b in zip(steps_in(system, operation), steps, strict=True))


def test_the_right_choice_is_in_any_place():
    puzzle = Puzzle(Fact.of(ADD, 3, 4))
    assert {choices_for(puzzle, seed).index(7) for seed in range(30)} == {0, 1, 2}
    assert choices_for(Puzzle(Fact.of(SUB, 3, 3)), 0) == [0, 1, 2]


def test_simulated_children_are_shown_to_have_learnt_about_what_they_did():
    still = growth.totals(6, 1, 0.4, learns=False)
    grown = growth.totals(6, 1, 0.4, learns=True)
    assert still["shown"] <= 0.15 * still["known"]
    assert 0.75 <= grown["shown"] / grown["true"] <= 1.25
