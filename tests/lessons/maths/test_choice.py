from collections import Counter
from random import Random

import pytest

from benchmarks.simulated_children import TABLES, SimulatedChild, weak_at_table
from lessons.maths.choice import choose, rank
from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, families_of
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Level, Plan
from lessons.maths.mastery import Evidence, Mastery, track_key
from lessons.maths.operations import Operation

F = Fact.from_key
DAY = 86400


def taught(*results):
    """Right three times at every table fact, and then (key, right, at) in turn."""
    mastery = Mastery()
    for fact in TABLES.facts * 3:
        mastery.learn(Evidence(fact, True, 0))
    for key, right, at in results:
        mastery.learn(Evidence(F(key), right, at))
    return mastery


def share(key, mastery, now=0, plan=TABLES):
    random = Random(0)
    return sum(choose(mastery, plan, now, random) == F(key) for _ in range(300)) / 300


def test_a_miss_comes_back_soon_but_not_at_once():
    miss, others = ("7x8", False, 0), [("2x2", True, 0), ("2x3", True, 0)]
    assert share("7x8", taught(miss)) == 0
    assert share("7x8", taught(miss, *others)) > 0.4


def test_a_miss_put_right_comes_back_once_more_on_a_later_day():
    others = [("2x2", True, 0), ("2x3", True, 0)]
    mended = [("7x8", False, 0), ("7x8", True, 60), *others]
    assert share("7x8", taught(*mended), now=120) < 0.1
    assert share("7x8", taught(*mended), now=DAY) > 0.4
    assert share("7x8", taught(*mended, ("7x8", True, DAY), *others), now=2 * DAY) < 0.1


def test_a_known_fact_left_for_weeks_is_revisited():
    month = 30 * DAY
    others = [(fact.key, True, month) for fact in TABLES.facts if fact != F("7x8")]
    assert share("7x8", taught(*others), now=month) > 3 / len(TABLES.facts)


@pytest.mark.parametrize("level", [level for levels in STEPS.values() for level in levels])
def test_every_fact_of_a_level_is_reached(level):
    child = SimulatedChild(lambda fact: 0.8, Random(0))
    waiting = {track_key(unit[0]) for unit in contents_of(level).units}
    while waiting and child.mastery.turns < 2000:
        fact = child.next_fact(Plan((level,)))
        assert fact in level.facts
        child.answer(fact)
        waiting.discard(track_key(fact))
    assert not waiting


def test_a_simulated_child_with_a_weak_table_gets_about_four_in_five_right():
    child = SimulatedChild(weak_at_table(7), Random(0))
    assert 450 <= sum(child.answer(child.next_fact(TABLES)) for _ in range(600)) <= 510


def test_a_hard_operation_is_not_crowded_out_by_an_easy_one():
    plan = Plan((Level(Operation.ADD, 20), Level(Operation.SUB, 100)))
    child = SimulatedChild(lambda fact: 0.8 if fact.operation == "add" else 0.1, Random(0))
    asked = Counter()
    for _ in range(150):
        child.answer(fact := child.next_fact(plan))
        asked[fact.operation] += 1
    assert asked[Operation.SUB] >= 10


def test_focus_facts_are_favoured_and_ranked_before_misses():
    plan, mastery = Plan(TABLES.levels, (F("6x9"),)), taught(("7x8", False, 0))
    assert share("6x9", Mastery(), plan=plan) > 0.25 > share("6x9", mastery, plan=plan) > 0.07
    ranked = rank(mastery, plan, 0, Random(0))
    assert ranked[:2] == (F("6x9"), F("7x8"))
    assert sorted(ranked) == list(TABLES.facts)


@pytest.mark.parametrize("key", ["mul:7", "mul:12", "add:regrouping"])
def test_a_family_is_kept_to_even_outside_the_plan(key):
    family, random = FactFamily.from_key(key), Random(0)
    for _ in range(20):
        assert family in families_of(choose(Mastery(), TABLES, 0, random, family=family))


def test_avoided_facts_are_asked_only_when_nothing_else_is_left():
    facts = TABLES.facts
    assert choose(Mastery(), TABLES, 0, Random(0), avoid=facts[1:]) == facts[0]
    assert choose(Mastery(), TABLES, 0, Random(0), avoid=facts) in facts
