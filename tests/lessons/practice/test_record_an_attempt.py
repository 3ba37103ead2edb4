from datetime import timedelta
from random import Random
from uuid import uuid4

import pytest
from django.utils import timezone

from lessons.maths.equations import EquationRules, judge
from lessons.maths.facts import Fact
from lessons.maths.mastery import FactState, Mastery
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.models import Outcome, Source
from lessons.practice.learners import learner_of
from lessons.practice.models import Learner, Why
from lessons.practice.next_facts import next_fact, ranked_facts
from lessons.practice.plans import Preferences, level_changes, plan_for, set_plan, set_preferences
from lessons.practice.progress import (
    mastery_of,
    progress_of,
    progress_of_many,
    stars_of,
)
from lessons.recording import attempts_recorded, rebuild, record_equation, record_passed_over
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.erasure import remove_child
from sleepingqueens.classes.merging import merge
from tests.factories import AttemptFactory

F = Fact.from_key


def build(child, activity, text):
    equation = parse_equation(text)
    judgement = judge(equation, EquationRules((Operation.MUL, Operation.SUB)))
    return record_equation(child, activity.pk, equation, judgement, uuid4())


def climb(child, answer):
    """Answers rightly until adding moves up."""
    start, random = plan_for(child).for_operations([Operation.ADD]), Random(0)
    for _ in range(40):
        answer(next_fact(child, start, random=random).key, by=child)
        if start.levels[0] not in plan_for(child).levels:
            break


def test_quick_right_answers_are_fluent_by_the_childs_own_setting(child, answer):
    attempts = [answer("8x7", milliseconds=5000) for _ in range(5)]
    assert progress_of(child).fact_states == {F("7x8"): FactState.FLUENT}
    for seconds in (3, None):
        set_preferences(child, Preferences(seconds, False))
        assert progress_of(child).fact_states == {F("7x8"): FactState.KNOWN}
    assert attempts[0].at < progress_of(child).known_since[F("7x8")] <= attempts[-1].at


@pytest.mark.parametrize("source", [Source.BUILT, Source.BOT_CHECK])
def test_only_questions_count_toward_fluent(child, answer, source):
    for _ in range(10):
        answer("7x8", source=source, milliseconds=2000)
    assert progress_of(child).fact_states == {F("7x8"): FactState.KNOWN}
    assert mastery_of(child).recent == []


@pytest.mark.parametrize(
    ("details", "stars"),
    [
        ({"try_number": 2}, 1),
        ({"help_shown": True}, 0),
        ({"help_shown": True, "pictured": True}, 1),
        ({"outcome": Outcome.PASSED_OVER}, 0),
        ({"outcome": Outcome.NOT_IN_RULES}, 0),
    ],
)
def test_only_a_first_try_without_help_is_evidence(child, answer, details, stars):
    answer("7x8", **details)
    assert mastery_of(child) == Mastery()
    assert stars_of(child) == stars


def test_rapid_guessing_earns_no_star_until_the_child_slows_down(child, answer):
    earned = [
        answer("7x8", False, milliseconds=300),
        answer("7x8", try_number=2, milliseconds=4000),
        answer("2x2", milliseconds=300),
        answer("6x7", False, milliseconds=3000),
        answer("6x7", try_number=2, milliseconds=500),
        answer("2x3", milliseconds=800),
    ]
    assert [attempt.earned_star for attempt in earned] == [False] * 4 + [True] * 2
    assert stars_of(child) == 3
    assert mastery_of(child).recent == [False, True, False, True]


def test_an_answer_sent_twice_counts_once(child, answer):
    submission = uuid4()
    assert answer("7x8", submission=submission) == answer("7x8", submission=submission)
    assert (stars_of(child), mastery_of(child).turns) == (1, 1)


@pytest.mark.parametrize("milliseconds", [-1, 600_000, 10**30])
def test_an_impossible_time_is_unknown_and_not_slow(answer, milliseconds):
    assert answer("7x8", milliseconds=milliseconds).milliseconds is None


def test_a_built_equation_is_stored_with_its_fact_and_possible_mistake(child, activity):
    assert build(child, activity, "7 x 8 =") is None
    for text in ("8 x 7 = 48", "3 - 8 = 5", "3 + 4 = 7", "6 = 2 x 3"):
        build(child, activity, text)
    record_passed_over(child, activity.pk, F("4x5").equation, uuid4())
    assert list(child.attempts.order_by("pk").values_list("fact", "outcome", "mistake")) == [
        ("7x8", "wrong", "neighbour"),
        ("", "wrong", "reversed"),
        ("3+4", "not_in_rules", ""),
        ("2x3", "right", ""),
        ("4x5", "passed_over", ""),
    ]
    assert stars_of(child) == 1


def test_recording_takes_four_queries(answer, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(attempts_recorded, "send", lambda *args, **kwargs: None)
    answer("7x8")
    with django_assert_num_queries(4):
        answer("7x8")


def test_many_children_are_read_in_one_query(child, sibling, answer, django_assert_num_queries):
    answer("7x8")
    answer("48+36")
    with django_assert_num_queries(1):
        states = {pk: each.fact_states for pk, each in progress_of_many([child, sibling]).items()}
    assert states == {child.pk: {F("7x8"): FactState.TOO_LITTLE}, sibling.pk: {}}
    assert [family.key for family in progress_of(child).pool_states] == ["add:regrouping"]


def test_a_rebuild_gives_the_same_result_even_when_attempts_came_late(child, answer):
    random, start = Random(0), timezone.now() - timedelta(days=30)
    for turn in range(120):
        answer(
            random.choice(["7x8", "6x7", "3+4", "48+36", "56/7", "5-5"]),
            random.random() < 0.8,
            source=random.choice(Source.values),
            try_number=random.choice([1, 1, 2]),
            milliseconds=random.choice([None, 500, 4000]),
            at=start + timedelta(hours=turn // 2 * 5 - (40 if turn == 60 else 0)),
        )
    before = learner_of(child).standing
    rebuild(child)
    assert learner_of(child).standing == before
    assert before.mastery.turns > 40


def test_attempts_from_before_there_was_any_mastery_are_counted(child, answer):
    AttemptFactory(child=child, fact="3+4")
    answer("7x8")
    assert set(progress_of(child).fact_states) == {F("3+4"), F("7x8")}


def test_knowing_a_level_moves_the_plan_up_and_is_logged(sibling, answer):
    climb(sibling, answer)
    change = level_changes(sibling).get()
    assert (change.why, change.operations, change.plan) == (Why.UP, ["add"], plan_for(sibling))
    assert change.plan.levels[0].within == 10


def test_striking_out_takes_back_mastery_and_levels_but_no_star(sibling, answer):
    climb(sibling, answer)
    stars = stars_of(sibling)
    sibling.attempts.update(struck_at=timezone.now())
    rebuild(sibling)
    assert (progress_of(sibling).fact_states, stars_of(sibling)) == ({}, stars)
    assert plan_for(sibling).levels[0].within == 5


def test_expiry_takes_back_neither_levels_nor_stars(sibling, answer):
    climb(sibling, answer)
    stars = stars_of(sibling)
    sibling.attempts.all().delete()
    rebuild(sibling)
    assert (progress_of(sibling).fact_states, stars_of(sibling)) == ({}, stars)
    assert plan_for(sibling).levels[0].within == 10


def test_an_adults_plan_is_never_moved(child, answer):
    plan = plan_for(child).for_operations([Operation.ADD])
    set_plan(child, plan)
    for _ in range(10):
        answer("7+8", False)
    assert plan_for(child) == plan
    assert [change.why for change in level_changes(child)] == [Why.CHOSEN]
    assert ranked_facts(child, plan)[0] == F("7+8")


def test_merging_two_children_joins_their_mastery_and_stars(child, sibling, answer):
    answer("2x2", by=sibling).delete()
    answer("7x8")
    answer("3+4", by=sibling)
    merge(child, sibling)
    assert (set(progress_of(child).fact_states), stars_of(child)) == ({F("7x8"), F("3+4")}, 3)


def test_erasing_a_child_erases_their_progress(parent, child, answer):
    answer("7x8")
    remove_child(child, family_of(parent))
    assert not Learner.objects.exists()
