import pytest
from django.urls import reverse
from django.utils import timezone

from lessons.checks import sittings
from lessons.checks.models import Sitting
from lessons.models import Activity
from lessons.practice import plans
from sleepingqueens.accounts import erasure
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory


@pytest.fixture
def page(teacher, classroom):
    client, url = adult_client(teacher), reverse("class_checks", args=[classroom.pk])
    return lambda query="", **sent: (client.post if sent else client.get)(url + query, sent)


def post(child, sitting, **fields):
    url = reverse("sit_check", args=[child.pk])
    return child_client(child).post(url, {"sitting": sitting.pk, **fields})


def sit(child, right):
    sitting = sittings.waiting().get(child=child)
    sittings.begin(child, sitting.pk)
    for number, puzzle in enumerate(sitting.puzzles):
        sittings.hear(child, sitting.pk, number, puzzle.answer if number < right else None, 2000)
    return sitting


def test_the_teacher_sees_first_against_latest_and_what_was_missed(page, classroom, child):
    page(set="")
    sit(child, 10)
    classroom.children.add(newcomer := ChildFactory())
    page(set="")
    last = sit(child, 24).puzzles[-1].fact
    sit(newcomer, 25)

    results = page().context["results"]

    assert {row.child: row.change for row in results.rows} == {child: 14, newcomer: None}
    assert results.compared == {"children": 1, "first": 10, "latest": 24}
    assert results.spread[-2:] == [(20, 24, 1), (25, 25, 1)]
    assert results.missed == [(last, 1)]


def test_setting_it_twice_sets_it_once_and_it_waits_at_home(page, child):
    page(set="")
    first = Sitting.objects.get()
    page(set="")
    assert Sitting.objects.get() == first
    assert reverse("sit_check", args=[child.pk]) in child_client(child).get("/play/").text


def test_an_answer_sent_twice_or_out_of_turn_counts_once(page, child):
    page(set="")
    sitting = Sitting.objects.get()
    assert post(child, sitting, number=0, answer=1).json() == {"answered": 0}
    post(child, sitting)
    for number in 0, 0, 5:
        assert post(child, sitting, number=number, answer=1).json() == {"answered": 1}
    assert child.attempts.get().source == "timed_check"
    assert not Sitting.objects.get().interrupted


def test_coming_back_is_an_interruption_and_no_miss(page, child):
    page(set="")
    post(child, Sitting.objects.get())
    sit(child, 25)
    [score] = page().context["results"].rows[0].scores
    assert (score.right, score.sitting.interrupted) == (25, True)


@pytest.mark.parametrize("fields", [{"number": "x"}, {"number": 0, "answer": "12345"}])
def test_nonsense_is_refused(page, child, fields):
    page(set="")
    assert post(child, Sitting.objects.get(), **fields).status_code == 400


def test_another_child_cannot_answer_it_and_one_called_off_is_gone(page, child, sibling):
    page(set="")
    sitting = Sitting.objects.get()
    assert post(sibling, sitting).status_code == 404
    page(call_off="")
    assert post(child, sitting).status_code == 404


def test_another_years_paper_is_not_compared(page, child):
    for year, right in (2, 18), (3, 9), (3, 12):
        child.school_year = year
        child.save()
        page("?kind=year", set="")
        sit(child, right)
    assert page("?kind=year").context["results"].rows[0].change == 3


def test_a_struck_out_sitting_has_no_score(page, child):
    page(set="")
    sit(child, 25)
    child.attempts.filter(pk=child.attempts.first().pk).update(struck_at=timezone.now())
    assert page().context["results"].latest == []


def test_more_time_doubles_it(page, child):
    plans.set_preferences(child, plans.Preferences(6, False, ("more_time",)))
    page(set="")
    assert Sitting.objects.get().seconds == 12


def test_erasing_and_retention_leave_nothing(page, child, parent, classroom):
    page(set="")
    sit(child, 25)
    sittings.expire(timezone.now())
    assert not Sitting.objects.exists()
    erasure.remove_child(child, classroom)
    erasure.remove_child(child, parent.families.get())
    assert not Activity.objects.exists()
