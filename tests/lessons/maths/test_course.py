"""What a flight asks, in what order, and how long it is."""

from collections import Counter
from itertools import count, groupby, pairwise
from random import Random

import pytest

from benchmarks.learning import flown, knowing
from benchmarks.simulated_children import TABLES
from benchmarks.simulated_flights import Flyer
from benchmarks.simulated_memory import DAY, RememberingChild
from lessons.maths.course import Answer, set_out
from lessons.maths.facts import Fact
from lessons.maths.families import families_of
from lessons.maths.first_signs import weakest_family
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan, default_plan
from lessons.maths.mastery import Evidence, Mastery, track_key
from lessons.maths.operations import Operation
from lessons.maths.pace import LONGEST, SHORTEST, Pace, distance_for

LEVELS = [level for steps in STEPS.values() for level in steps]
QUICK = [Pace(60, 100, 5, 20)]


def asked(plan, mastery, misses=lambda fact, times: False, now=DAY):
    """Each question of a flight, where the page sends every answer at once."""
    random, ids, facts = Random(0), count(16**8), []
    course = set_out(plan, mastery, QUICK, now, random)
    for leg in course.legs:
        while course.flown < leg.ends:
            number = next(n for n in course.queue if course.items[n].operation is leg.operation)
            fact = course.items[number].puzzle.fact
            missed = misses(fact, facts.count(fact))
            facts.append(fact)
            for turn, given in enumerate([fact.result + 1] * missed + [fact.result], 1):
                heard = course.hear(Answer(f"{next(ids):x}", number, (given,), turn, turn > 1))
                if heard.try_number == 1:
                    mastery.learn(Evidence(fact, heard.right, now))
            course.top_up(mastery, now, random)
    return facts


def having_met(plan, missed=(), at=0.0):
    mastery = Mastery()
    for fact in plan.facts:
        mastery.learn(Evidence(fact, fact not in missed, at))
    return mastery


@pytest.mark.parametrize("level", LEVELS, ids=str)
@pytest.mark.parametrize("share", [0, 1])
def test_every_level_can_be_flown_by_a_child_who_knows_all_of_it_or_none(level, share):
    plan, random = Plan((level,)), Random(1)
    flyer = Flyer(RememberingChild(knowing(plan, share, random), random), plan)

    flown(flyer, 2)

    assert min(pace.answers for pace in flyer.paces) >= SHORTEST
    assert flyer.mastery.tracks.keys() <= set(map(track_key, level.facts))


def test_a_first_flight_meets_each_family_early_and_each_fact_once():
    facts = asked(TABLES, Mastery())

    assert len(set(facts[:54])) == 54
    assert {f.table for fact in facts[:10] for f in families_of(fact)} >= set(range(2, 11))


def test_a_sweep_turns_back_from_what_is_far_too_hard():
    plan = Plan((STEPS[Operation.MUL][-1],))
    hard = {fact for fact in plan.facts if not {1, 2, 10} & {fact.a, fact.b}}

    facts = asked(plan, Mastery(), lambda fact, times: fact in hard and not times)

    assert len(hard & set(facts)) < len(hard) * 0.6
    assert len(set(facts) - hard) > (len(plan.facts) - len(hard)) * 0.8


def test_a_fact_being_learnt_returns_after_one_two_four_and_eight_others():
    hard = Fact.from_key("7x8")

    facts = asked(
        TABLES, having_met(TABLES, [hard]), lambda fact, times: fact == hard and not times
    )

    places = [place for place, fact in enumerate(facts) if fact == hard]
    assert [later - earlier - 1 for earlier, later in pairwise(places)][:4] == [1, 2, 4, 8]


@pytest.mark.parametrize("right", [True, False])
def test_no_more_than_three_are_being_learnt_at_a_time(right):
    hard = set(TABLES.facts[-20:])

    facts = asked(
        TABLES, having_met(TABLES, hard), lambda fact, times: fact in hard and times <= (not right)
    )

    spans = [[place for place, each in enumerate(facts) if each == fact] for fact in hard]
    lessons = [own for own in spans if len(own) > 3]
    assert max(
        sum(own[0] <= place <= own[-1] for own in lessons) for place in range(len(facts))
    ) in (2, 3)


def test_the_longest_unmet_and_the_slowest_are_reviewed_first():
    mastery, (old, slow) = having_met(TABLES, at=20 * DAY), TABLES.facts[:2]
    mastery.tracks[old.key].last_at, mastery.tracks[slow.key].times = 0, [9000]

    assert set(asked(TABLES, mastery, now=30 * DAY)[:2]) == {old, slow}


def test_operations_come_in_runs():
    facts = asked(default_plan(Operation), Mastery())

    runs = [operation for operation, _run in groupby(fact.operation for fact in facts)]
    assert Counter(runs) == Counter(Operation)


def test_a_child_with_one_tower_a_day_still_meets_every_operation():
    plan, random = default_plan(Operation), Random(0)
    flyer = Flyer(RememberingChild(set(plan.facts), random, seconds=12), plan)

    flown(flyer, 6)

    assert set(Operation) <= flyer.mastery.ratings.keys()


@pytest.mark.parametrize("seconds", [2, 4, 9])
def test_from_the_third_flight_any_pace_takes_about_three_minutes(seconds):
    children = (RememberingChild(set(TABLES.facts), Random(n), seconds, miss=2) for n in range(5))
    times = [each for child in children for each in flown(Flyer(child, TABLES), 6)[2:]]

    # A run of misses can take one flight over.
    assert sum(150 <= each <= 210 for each in times) >= 0.9 * len(times)
    assert 170 <= sum(times) / len(times) <= 190


def test_the_distance_has_bounds():
    assert [distance_for([Pace(10, seconds)]) for seconds in (1, 450)] == [LONGEST, SHORTEST]


def test_a_weak_table_is_named_but_not_a_few_slips_or_a_child_lost_everywhere():
    sevens = [fact for fact in TABLES.facts if 7 in (fact.a, fact.b)]

    found = [
        weakest_family(having_met(TABLES, missed), TABLES)
        for missed in (sevens[2:], TABLES.facts[::11], TABLES.facts)
    ]

    assert [each and each.key for each in found] == ["mul:7", None, None]
