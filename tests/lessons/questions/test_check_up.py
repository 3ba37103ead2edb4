from uuid import uuid4

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.models import Attempt
from lessons.practice.plans import plan_for, set_plan
from lessons.practice.wording import level_name
from lessons.questions import check_ups
from lessons.questions.models import CheckUp, Question
from sleepingqueens.accounts.models import Child
from tests.cast import adult_client, child_client


@pytest.fixture
def walk(child):
    """Answers the question that is due, rightly unless given a text."""
    check_ups.ask_for(child)
    client, url = child_client(child), reverse("take_check_up", args=[child.pk])
    client.get(url)

    def step(text=None, **more):
        question = Question.objects.get(finished=False)
        data = {"question": question.pk, "answer": text or question.puzzle.answer}
        return client.post(url, data | {"submission": uuid4()} | more)

    return step


def invitation(child):
    context = {"child": Child.objects.get(pk=child.pk)}
    return render_to_string("questions/check_up_invitation.html", context).strip()


def test_the_child_is_invited_until_the_adult_calls_it_off(parent, child):
    client, url = adult_client(parent), reverse("child_check_up", args=[child.pk])
    assert not invitation(child)
    assert "0 of 20" in client.post(url, follow=True).text
    assert reverse("take_check_up", args=[child.pk]) in invitation(child)
    client.post(url, {"call_off": ""})
    assert not invitation(child)


def test_twenty_right_answers_move_the_plan_and_the_adult_sees_where(walk, parent, child):
    before = plan_for(child)
    pages = [walk().text for _ in range(20)]
    assert ["You reached the castle" in page for page in pages] == [False] * 19 + [True]
    assert len(plan_for(child).facts) > len(before.facts)
    result = adult_client(parent).get(reverse("child_check_up", args=[child.pk])).text
    assert "20 of 20 right" in result
    assert all(level_name(level) in result for level in plan_for(child).levels)
    assert not invitation(child)


def test_an_adults_plan_stays_in_force_and_they_are_told(walk, parent, child):
    plan = Plan((Level(Operation.MUL, tables=(7,)),))
    set_plan(child, plan)
    for _ in range(20):
        walk("help")
    assert plan_for(child) == plan
    assert (
        "still in force"
        in adult_client(parent).get(reverse("child_check_up", args=[child.pk])).text
    )


@pytest.mark.parametrize("text", ["999", "help"])
def test_a_miss_or_not_sure_is_a_step_like_any_other(walk, text):
    page = walk(text).text
    assert "1 of 20" in page
    assert "fact-help" not in page
    assert Attempt.objects.values_list("source", "outcome").get() == ("check_up", "wrong")


def test_it_resumes_on_another_device_even_if_asked_for_again(walk, child):
    walk()
    due = Question.objects.get(finished=False)
    check_ups.ask_for(child)
    page = child_client(child).get(reverse("take_check_up", args=[child.pk])).text
    assert "1 of 20" in page
    assert f'name="question" value="{due.pk}"' in page


def test_bad_or_stale_posts_change_nothing(walk):
    assert walk(submission="x").status_code == 400
    assert "0 of 20" in walk(question="x").text
    assert "0 of 20" in walk("abc").text
    assert not Attempt.objects.exists()


def test_outsiders_get_404(other_parent, child, sibling, client):
    adults, childs = (
        reverse(name, args=[child.pk]) for name in ("child_check_up", "take_check_up")
    )
    assert adult_client(other_parent).post(adults).status_code == 404
    assert child_client(sibling).get(childs).status_code == 404
    assert client.get(childs).status_code == 404
    assert not CheckUp.objects.exists()


def test_the_last_result_stays_until_another_check_up_is_finished(
    walk, parent, teacher, classroom, child
):
    for _ in range(20):
        walk()
    client, url = adult_client(parent), reverse("child_check_up", args=[child.pk])
    assert "20 of 20 right" in client.post(url, follow=True).text
    assert "20 of 20 right" in client.post(url, {"call_off": ""}, follow=True).text
    assert not invitation(child)

    client.post(url)
    assert "0 of 20" in child_client(child).get(reverse("take_check_up", args=[child.pk])).text
    pupils = adult_client(teacher).get(reverse("class_check_up", args=[classroom.pk]))
    assert "Last time:" in pupils.text
    assert "0 of 1 done" in pupils.text

    for _ in range(20):
        walk("help")
    assert "0 of 20 right" in client.get(url).text
    assert CheckUp.objects.count() == 1
