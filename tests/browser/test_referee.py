from playwright.sync_api import expect

from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.cast import adult_client, child_client


def tap(page, keys):
    for key in keys:
        page.locator(f"[data-key='{key}']").click()


def test_two_children_are_refereed_through_a_lost_reply_and_a_double_tap(
    page, server, child, sibling
):
    set_plan(child, default_plan([Operation.MUL]))
    share_session(child_client(child, sibling, playing=[child]), page.context, server)
    page.set_viewport_size({"width": 390, "height": 844})
    open_home(page)
    page.get_by_role("link", name="Real cards").click()
    talk = page.locator("#talk")
    page.get_by_label("Ada").check()
    page.route("**/ruling/", lambda route: (route.fetch(), route.abort()), times=1)

    tap(page, "2×5=12")
    page.click("#ask")
    expect(talk.locator(".fact-help")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Backspace")
    page.keyboard.type("0\n")
    expect(talk).to_contain_text("That is true!")

    page.get_by_label("Ben").check()
    page.click("#mode")
    tap(page, "3 10 1 2")
    page.click("#ask")
    expect(page.locator("#line .pointed")).to_have_count(1)
    page.click("#mode")
    tap(page, "1+2=3")
    page.dblclick("#ask")
    expect(talk).to_contain_text("That is true!")

    kept = ("text", "outcome", "try_number", "help_shown")
    assert list(child.attempts.order_by("pk").values_list(*kept)) == [
        ("2 × 5 = 12", "wrong", 1, False),
        ("2 × 5 = 10", "right", 2, True),
    ]
    assert list(sibling.attempts.values_list(*kept)) == [("1 + 2 = 3", "right", 1, True)]


def test_the_printouts_take_five_pages_and_one(page, server, parent):
    share_session(adult_client(parent), page.context, server)
    for address, count in (("/cardboard/cards/?for=mul-table-7", 5), ("/cardboard/rules/", 1)):
        page.goto(address)
        assert_accessible(page)
        for paper in ("A4", "Letter"):
            assert page.pdf(format=paper).count(b"/Type /Page\n") == count
