from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from lessons.assignments import expiry
from lessons.assignments.home import Shelf, shelf_of
from lessons.assignments.models import Assignment, Task
from lessons.maths.facts import Fact
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.models import Attempt, Outcome, Source
from lessons.practice.progress import progress_of
from sleepingqueens.classes import merging, roll
from tests.cast import adult_client, child_client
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
    with time_machine.travel(datetime(2030, 3, 12, tzinfo=UTC)):
        assert standing(child).is_late == late


def test_it_leaves_the_home_page_a_day_after_it_is_done_or_when_it_closes(classroom, child):
    done, undone = set_work(classroom, [child], number=1), set_work(classroom, [child], number=9)
    answer(child)
    for days, expected in ((0, [undone, done]), (2, [undone]), (16, [undone]), (19, [])):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            shelf = shelf_of(child)
            assert [each.task.assignment for each in shelf.shown + shelf.done] == expected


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
    assert shelf_of(child) == Shelf([], [], [])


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
    expiry.expire(timezone.now() - timedelta(days=5))
    assert Assignment.objects.get() == recent


def test_the_newest_is_always_in_sight_and_the_rest_can_be_reached(classroom, child):
    today = timezone.localdate()
    first, second, newest = (
        set_work(classroom, [child], number=n, due=today + timedelta(n)) for n in (4, 5, 6)
    )
    in_sight, _fold, folded = child_client(child).get("/play/").text.partition("1 more to do")
    for assignment, part in (first, in_sight), (newest, in_sight), (second, folded):
        assert reverse("play_assignment", args=[assignment.tasks.get().pk]) in part


def test_the_child_sees_and_hears_which_facts_count(classroom, child):
    set_work(classroom, [child], facts={child: [Fact.from_key("7x8"), Fact.from_key("9-4")]})
    page = child_client(child).get("/play/").text
    assert "<span>7 × 8</span><span>9 − 4</span>" in page
    assert "These count: 7 times 8, 9 minus 4." in page


def test_every_finished_one_is_thanked_for_when_the_child_next_looks(classroom, child):
    set_work(classroom, [child], number=1), set_work(classroom, [child], number=2)
    answer(child), answer(child)
    with time_machine.travel(timezone.now() + timedelta(days=20)) as clock:
        page = child_client(child).get("/play/").text
        assert all(words in page for words in ("You did it!", "Get 1 fact right", "Get 2 facts"))
        clock.shift(timedelta(days=1))
        assert "You did it!" not in child_client(child).get("/play/").text


@pytest.mark.parametrize("goal", [{}, {"goal": "level", "level": SEVENS}])
def test_attempts_dated_in_the_future_do_not_count(classroom, child, goal):
    set_work(classroom, [child], **goal)
    for n, fact in enumerate(SEVENS.facts * 3):
        answer(child, fact.key, at=timezone.now() + timedelta(days=1, minutes=n))
    assert standing(child).count == 0
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert standing(child).done_at


def test_a_level_known_beforehand_is_not_called_done_today(teacher, classroom, child):
    for fact in SEVENS.facts * 3:
        answer(child, fact.key)
    form = {"who": "class", "goal": "level", "level": "mul-table-7", "due": timezone.localdate()}
    url = reverse("class_assignments", args=[classroom.pk])
    page = adult_client(teacher).post(url, form, follow=True).text
    assert "Knew it already" in page
    assert "1 child knows this level already" in page
    assert "on their home page" not in page
    assert shelf_of(child) == Shelf([], [], [])
