from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from lessons.assignments import clearing
from lessons.assignments.models import Assignment, Task
from lessons.assignments.progress import waiting_for
from lessons.maths.facts import Fact
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.models import Attempt, Outcome, Source
from lessons.practice.progress import progress_of
from sleepingqueens.classes import merging, roll
from tests.cast import adult_client
from tests.factories import ChildFactory
from tests.lessons.assignments.doing import answer, set_work, standing

SEVENS = Level(Operation.MUL, tables=(7,))


def test_only_right_answers_to_its_facts_since_it_was_set_count(classroom, child):
    answer(child)
    set_work(classroom, [child], facts={child: [Fact.from_key("7x8")]})
    answer(child, "2x2")
    answer(child, outcome=Outcome.WRONG)
    answer(child, source=Source.BOT_CHECK)
    answer(child, try_number=2, help_shown=True)
    assert (standing(child).count, standing(child).done_at) == (1, None)
    last = answer(child, source=Source.TEA_PARTY)
    answer(child)
    assert (standing(child).count, standing(child).done_at) == (2, last.at)
    Attempt.objects.filter(at__gte=last.at).update(struck_at=timezone.now())
    assert standing(child).done_at is None


def test_a_level_is_done_at_four_in_five_known_and_stays_done(classroom, child):
    set_work(classroom, [child], "level", level=SEVENS)
    for known, fact in enumerate(SEVENS.facts[:8]):
        assert (standing(child).count, standing(child).target) == (known, 8)
        while not progress_of(child).state(fact).is_known:
            last = answer(child, fact.key)
    while progress_of(child).state(fact).is_known:
        answer(child, fact.key, Outcome.WRONG)
    assert standing(child).done_at == last.at


@pytest.mark.parametrize(("hour", "minute", "late"), [(6, 59, False), (7, 0, True)])
def test_the_due_day_ends_at_the_classes_midnight_after_a_clock_change(
    classroom, child, hour, minute, late
):
    classroom.time_zone = "America/Los_Angeles"
    classroom.save()
    with time_machine.travel(datetime(2030, 3, 5, tzinfo=UTC)):
        set_work(classroom, [child], due=date(2030, 3, 10), number=1)
    answer(child, at=datetime(2030, 3, 11, hour, minute, tzinfo=UTC))
    assert standing(child).is_late == late


def test_it_leaves_the_home_page_a_day_after_it_is_done_or_when_it_closes(classroom, child):
    done, undone = set_work(classroom, [child], number=1), set_work(classroom, [child], number=9)
    answer(child)
    for days, expected in ((0, [undone, done]), (2, [undone]), (16, [undone]), (19, [])):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            assert [each.task.assignment for each in waiting_for(child)] == expected


def test_the_teacher_sees_who_is_done_in_no_more_queries_for_more_pupils(teacher, classroom, child):
    client, url = adult_client(teacher), reverse("class_assignments", args=[classroom.pk])
    counts = []
    for more in (1, 6):
        classroom.children.add(*ChildFactory.create_batch(more))
        pupils = list(classroom.children.all())
        for details in ({}, {"goal": "games"}, {"goal": "level", "level": SEVENS}):
            set_work(classroom, pupils, **details)
        answer(child), answer(child)
        with CaptureQueriesContext(connection) as queries:
            assert f"1 of {len(pupils)} done" in client.get(url).text
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_merged_duplicates_have_one_task_and_both_their_answers(classroom, child):
    classroom.children.add(twin := ChildFactory())
    set_work(classroom, [child, twin])
    answer(child), answer(twin)
    merging.merge(child, twin)
    assert standing(child).done_at


def test_a_pupil_who_leaves_the_class_no_longer_has_it(classroom, child):
    set_work(classroom, [child])
    roll.remove(child, classroom)
    assert waiting_for(child) == []


def test_erasing_a_child_takes_what_was_theirs_alone(classroom, child):
    classroom.children.add(leaver := ChildFactory())
    shared = set_work(classroom, [child, leaver])
    set_work(classroom, [leaver])
    assert roll.remove(leaver, classroom)
    assert Assignment.objects.get() == shared
    assert Task.objects.get().child == child


def test_assignments_expire_with_the_record(classroom, child):
    with time_machine.travel(timezone.now() - timedelta(days=9)):
        set_work(classroom, [child])
    recent = set_work(classroom, [child])
    clearing.expire(timezone.now() - timedelta(days=5))
    assert Assignment.objects.get() == recent
