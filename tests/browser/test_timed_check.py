"""A whole tables check, with the page's clock in the test's hands."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from lessons.checks import sittings
from lessons.checks.models import Kind, Sitting
from lessons.flights.models import Flight
from lessons.maths.catalogue import LEVELS
from lessons.maths.levels import Plan
from lessons.practice import plans
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client, child_client
from tests.serving import wait_until

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def go(page, screen):
    page.locator(f"[data-screen={screen}] [data-go]").press("Enter")


def product(page, place):
    expect(page.locator("#place")).to_have_text(place)
    expect(page.locator("#written")).to_be_visible()
    a, b = map(int, re.findall(r"\d+", page.inner_text("#written")))
    return str(a * b)


def answer(page, place):
    page.keyboard.type(product(page, place) + "\n")
    expect(page.locator("#written")).to_be_hidden()
    page.clock.run_for(3000)


def test_a_whole_check_through_every_interruption(page, server, child, teacher, classroom):
    sittings.set_for([child], Kind.TABLES, classroom)
    share_session(child_client(child), page.context, server)
    page.clock.install()
    page.goto("/play/")
    page.get_by_role("link", name="Ada, your check is ready").click()
    page.get_by_label("High contrast").check()
    assert_accessible(page)
    go(page, "start")
    assert_accessible(page)
    for _ in range(3):
        answer(page, "Practice")
    go(page, "ready")

    for digit in product(page, "1 / 25"):
        page.click(f"[data-key='{digit}']")
    page.clock.run_for(9000)
    product(page, "2 / 25")
    page.clock.run_for(9000)
    product(page, "3 / 25")
    assert not Sitting.objects.get().interrupted

    page.evaluate(HIDE, True)
    page.clock.run_for(60_000)
    page.evaluate(HIDE, False)
    go(page, "stopped")
    answer(page, "3 / 25")
    product(page, "4 / 25")
    page.reload()
    go(page, "start")
    product(page, "4 / 25")
    page.route("**/check/**", lambda route: route.abort())
    answer(page, "4 / 25")
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/check/**")
    expect(page.locator("[data-screen=stopped]")).to_be_visible()
    go(page, "stopped")
    for number in range(5, 26):
        answer(page, f"{number} / 25")

    expect(page.get_by_text("All done")).to_be_visible()
    assert child.attempts.count() == 25
    assert child.attempts.get(outcome="wrong").text.endswith("?")
    share_session(adult_client(teacher), page.context, server)
    page.goto(reverse("class_checks", args=[classroom.pk]))
    expect(page.get_by_role("row", name="Ada")).to_contain_text("24*")
    assert_accessible(page)


def test_only_the_sevens_and_eights_takes_three_taps(page, server, child, teacher, classroom):
    share_session(adult_client(teacher), page.context, server)
    page.goto(reverse("class_plan", args=[classroom.pk]))
    assert_accessible(page)
    for tap in "[name=only][value='7']", "[name=only][value='8']", "[name=quick]":
        page.click(tap)
    expect(page.get_by_text("Saved for 1 child")).to_be_visible()
    assert [level.tables for level in plans.plan_for(child, classroom).levels] == [(7, 8)]
    page.get_by_role("link", name="Week by week").click()
    assert_accessible(page)


def test_the_youngest_flies_bonds_by_tapping_one_of_three_pictures(page, server, sibling):
    plans.set_plan(sibling, Plan((LEVELS["add-bonds_10"],)))
    plans.set_preferences(sibling, plans.Preferences(6, False, ("choices", "fewer_new")))
    share_session(child_client(sibling), page.context, server)
    page.goto("/play/")
    page.click("#fly")
    expect(page.locator(".keypad .choice")).to_have_count(3)
    expect(page.locator(".keypad .digit").first).to_be_hidden()
    assert_accessible(page)

    first, total = map(
        int, re.findall(r"\d+", page.get_attribute("#asked-now [data-say]", "data-say"))
    )
    page.click(f"[data-key='={total - first}']")
    page.evaluate(HIDE, True)

    wait_until(sibling.attempts.exists)
    assert sibling.attempts.values_list("outcome", "support").get() == ("right", "choices")
    assert Flight.objects.get().course.at_once == 1
