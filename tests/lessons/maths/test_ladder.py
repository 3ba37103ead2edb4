from random import Random

from benchmarks.simulated_children import SimulatedChild, taught_up_to
from lessons.maths.curricula import NOT_YET
from lessons.maths.facts import Fact
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan
from lessons.maths.operations import Operation


def steps_after(answers, chances, year):
    child = SimulatedChild(chances, Random(0), year)
    for _ in range(answers):
        child.answer(child.next_fact())
    return [child.ladder.step(year, operation) for operation in Operation]


def test_a_child_who_knows_everything_climbs_to_the_top_of_every_ladder():
    assert steps_after(900, lambda fact: 1, 0) == [len(levels) - 1 for levels in STEPS.values()]


def test_a_child_who_knows_nothing_comes_down_to_within_5():
    assert steps_after(150, lambda fact: 0, 6) == [0, 0, NOT_YET, NOT_YET]


def test_easy_facts_do_not_hide_that_the_new_ones_are_out_of_reach():
    known = dict(zip(Operation, (2, 2, 0, 0), strict=True))
    steps = steps_after(300, taught_up_to(known, 0.9, Random(0)), 5)
    assert all(step <= most for step, most in zip(steps, known.values(), strict=True))


def test_being_right_at_one_easy_fact_moves_nobody_up():
    child = SimulatedChild(lambda fact: 1, Random(0), 3)
    for _ in range(60):
        child.answer(Fact.from_key("1+1"))
    assert child.ladder.steps == {}


def test_an_operation_that_proved_too_hard_is_offered_again_later():
    child = SimulatedChild(lambda fact: fact.operation != "mul", Random(0), 2)
    steps = []
    for turn in range(300):
        child.answer(child.next_fact(Plan(STEPS["mul"][:1]) if turn < 8 else None))
        steps.append(child.ladder.step(2, Operation.MUL))
    assert set(steps[8:150]) == {NOT_YET}
    assert 0 in steps[150:]
