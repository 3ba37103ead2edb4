import re

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory


def test_a_teacher_sets_work_and_the_child_starts_it_with_one_tap(
    page, server, teacher, classroom, child
):
    share_session(adult_client(teacher), page.context, server)
    page.goto(reverse("classroom", args=[classroom.pk]))
    page.get_by_role("link", name="Assignments").click()
    page.get_by_label("Get facts right").check()
    expect(page.get_by_label("How many games")).to_be_hidden()
    page.get_by_label("How many right answers").fill("12")
    assert_accessible(page)
    page.get_by_role("button", name="Set it").click()
    expect(page.get_by_text("0 of 1 done")).to_be_visible()
    assert_accessible(page)

    share_session(child_client(child), page.context, server)
    open_home(page)
    assert_accessible(page)
    page.get_by_role("group", name="Get 12 facts right").get_by_text("Tea Party").click()
    expect(page.locator("#table")).to_be_visible()
    assert child.seats.get().game.kind == "teaparty"


def test_a_guardian_follows_a_printed_slip(page, server, teacher, classroom):
    classroom.children.set([ChildFactory(display_name="Pip")])
    share_session(adult_client(teacher), page.context, server)
    page.goto(reverse("class_guardians", args=[classroom.pk]))
    page.get_by_role("button", name="Slips for the whole class").click()
    code = page.locator(".slip-code").inner_text()
    assert_accessible(page)
    page.get_by_role("link", name="Guardians").click()
    expect(page.get_by_text("Unused code")).to_be_visible()
    assert_accessible(page)

    page.context.clear_cookies()
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.goto(f"/guardian/#{code}", wait_until="commit")
    page.get_by_label("Email address").fill("new@example.org")
    page.get_by_label("Password").fill("a long enough one")
    assert_accessible(page)
    page.get_by_role("button", name="Make my account").click()
    expect(page.get_by_text(re.compile("Pip is in your family now"))).to_be_visible()
    assert code not in " ".join([*addresses, page.url, server.log])
