import uuid

import pytest
from django.test import Client
from django.urls import reverse

from games.house_rules.models import HouseChoice
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Attempt
from lessons.practice.learners import learner_of
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client

TURN = uuid.uuid4()


def ask(client, player, query=None, **given):
    form = {"player": getattr(player, "pk", player), "turn": TURN, "misses": 0, "hints": 0} | given
    return client.post(reverse("referee_ruling", query=query), form)


@pytest.fixture
def tablet(child, sibling):
    set_plan(child, default_plan([Operation.MUL]))
    return child_client(child, sibling, playing=[sibling])


def test_an_equation_is_recorded_once_for_the_child_who_was_tapped(tablet, child, parent):
    replies = [ask(tablet, child, equation="2 × 3 = 6") for _ in range(2)]

    assert all("That is true!" in each.text for each in replies)
    assert list(Attempt.objects.values_list("child", "source", "fact")) == [
        (child.pk, "referee", "2x3")
    ]
    assert learner_of(child).stars == 0
    assert (
        "Built from real cards"
        in adult_client(parent).get(reverse("child_history", args=[child.pk])).text
    )
    ask(tablet, child, equation="2 × 3 = 6", turn=uuid.uuid4())
    assert Attempt.objects.values("activity").distinct().count() == 1 < Attempt.objects.count()


def test_a_false_one_gets_the_usual_help_and_the_next_is_a_second_try(tablet, child):
    assert "fact-help" in ask(tablet, child, equation="2 × 4 = 6").text
    ask(tablet, child, equation="2 × 4 = 8", misses=1)

    tries = child.attempts.order_by("pk").values_list("outcome", "try_number", "help_shown")
    assert list(tries) == [("wrong", 1, False), ("right", 2, True)]


def test_true_maths_outside_the_rules_is_never_called_wrong(tablet, child):
    usual = ask(tablet, child, equation="2 + 3 = 5")
    classic = ask(tablet, child, {"rules": "classic"}, equation="2 + 4 = 6")

    assert (usual.context["outcome"], classic.context["outcome"]) == ("not_in_rules", "true")
    assert "is true" in usual.text


def test_locked_rules_cannot_be_swapped(tablet, child):
    HouseChoice.objects.create(family=child.families.get(), locked=["operations"])

    reply = ask(tablet, child, {"rules": "classic"}, equation="2 + 4 = 6")

    assert reply.context["outcome"] == "not_in_rules"


def test_hints_grow_a_step_at_a_time(tablet, child):
    said = [ask(tablet, child, hand="6 9 2 3", hints=n).context["notice"].text for n in range(3)]

    assert said == [
        "There is one! Start with the 2.",
        "Can you finish it? 2 × 3 = ▢",
        "Try 2 × 3 = 6",
    ]
    assert "No equation this time" in ask(tablet, child, hand="7 9 2").text
    assert not Attempt.objects.exists()


def test_a_guest_is_judged_and_nobody_elses_child_can_be_named(tablet, other_child):
    assert "That is true!" in ask(Client(), "guest", equation="8 − 3 = 5").text
    assert ask(tablet, other_child, equation="2 + 3 = 5").context["outcome"] == "gone"
    assert not Attempt.objects.exists()


def test_a_teacher_referees_their_own_class_in_each_childs_language(
    classroom, teacher, other_teacher, child
):
    child.language, where = "es", {"class": classroom.pk}
    child.save()

    assert 'lang="es"' in ask(adult_client(teacher), child, where, equation="2 + 3 = 5").text
    assert ask(adult_client(other_teacher), child, where, equation="2 + 4 = 6").status_code == 404
    assert child.attempts.count() == 1


@pytest.mark.parametrize("given", [{"hand": "1 2 3 4 5 6"}, {"equation": "1" * 81}, {"turn": "x"}])
def test_what_no_page_would_send_is_refused(tablet, child, given):
    assert ask(tablet, child, **given).status_code == 400
