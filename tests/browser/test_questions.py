"""The keypad, its timing and the check-up, on the check-up's page."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from lessons.models import Attempt, Source
from lessons.questions import check_ups
from lessons.questions.models import Help, Question
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client, child_client

PHONE = {"width": 362, "height": 740}


@pytest.fixture
def walk(page, server, child):
    check_ups.ask_for(child)
    share_session(child_client(child), page.context, server)
    page.goto(reverse("take_check_up", args=[child.pk]))
    return page


def due():
    return Question.objects.get(finished=False)


def send(page, keys):
    """Types on a real keyboard, and waits for what comes back."""
    showing = page.locator("form.question").get_attribute("data-question")
    page.keyboard.type(f"{keys}\n")
    expect(page.locator(f'[data-question="{showing}"], .htmx-added')).to_have_count(0)


def turn_into(page, **fields):
    """Makes the question that is due one that teaches, as at a table."""
    plain = {"source": Source.TURN_QUESTION, "swapped": False, "countable": False}
    Question.objects.filter(finished=False).update(**plain | fields)
    page.reload()


def test_a_child_walks_to_the_castle_and_the_adult_sees_the_result(walk, server, parent, child):
    assert_accessible(walk)
    for digit in f"{due().puzzle.answer}7":
        walk.get_by_role("button", name=digit, exact=True).click()
    walk.get_by_role("button", name="Rub out").click()
    walk.get_by_role("button", name="Go").click()
    expect(walk.get_by_role("img", name="1 of 20 steps")).to_be_visible()
    walk.get_by_role("button", name="Not sure").click()
    expect(walk.get_by_role("img", name="2 of 20 steps")).to_be_visible()
    expect(walk.locator(".htmx-added")).to_have_count(0)
    for _ in range(18):
        send(walk, due().puzzle.answer)
    expect(walk.get_by_role("heading", name="You reached the castle, Ada!")).to_be_visible()
    assert_accessible(walk)
    share_session(adult_client(parent), walk.context, server)
    walk.goto(reverse("child_check_up", args=[child.pk]))
    expect(walk.get_by_role("heading", name="19 of 20 right")).to_be_visible()
    assert_accessible(walk)


def test_misses_bring_a_hint_and_then_the_worked_answer(walk):
    turn_into(walk, fact="7x8")
    send(walk, 48)
    expect(walk.get_by_role("img", name="Rows of 8")).to_be_visible()
    expect(walk.get_by_label("Your answer")).to_have_text("")
    assert_accessible(walk)
    walk.get_by_role("button", name="Show me").click()
    expect(walk.locator(".worked")).to_contain_text("7 × 8 = 56")
    assert_accessible(walk)
    send(walk, 56)
    texts = Attempt.objects.order_by("pk").values_list("text", flat=True)
    assert list(texts) == ["7 × 8 = 48", "7 × 8 = 56"]


def test_a_question_is_timed_only_if_it_stayed_in_view(walk):
    walk.wait_for_timeout(50)
    send(walk, 1)
    walk.reload()
    send(walk, 1)
    walk.evaluate("document.getElementById('walk').inert = true")
    walk.keyboard.type("5")
    walk.evaluate("document.getElementById('walk').inert = false")
    expect(walk.get_by_label("Your answer")).to_have_text("")
    send(walk, 1)
    walk.wait_for_timeout(50)
    send(walk, 1)
    times = Attempt.objects.order_by("pk").values_list("milliseconds", flat=True)
    assert [time is not None for time in times] == [True, False, False, True]


def test_the_fullest_questions_fit_a_phone_with_big_keys(walk):
    walk.set_viewport_size(PHONE)
    send(walk, 1)
    for fields in (
        {"fact": "12x12", "form": "missing", "help": Help.HINT},
        {"fact": "12x12", "form": "plain", "style": "story", "help": Help.HINT},
        {"fact": "144/12", "style": "plain", "help": Help.WORKED},
        {"fact": "23+45", "style": "mend", "false_result": 58, "help": Help.WORKED},
    ):
        turn_into(walk, misses=1, show_clock=True, **fields)
        walk.evaluate("document.documentElement.dataset.voice = ''")
        assert walk.locator(".question-line").evaluate("e => e.scrollWidth <= e.clientWidth")
        panel = walk.locator(".panel").bounding_box()
        assert (panel["width"], panel["height"] <= 480) == (330, True)
        assert walk.locator(".fact-figure").bounding_box()["height"] >= 80
        boxes = [key.bounding_box() for key in walk.locator(".key").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44
