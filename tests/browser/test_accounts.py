import pytest
from playwright.sync_api import expect

from lessons.models import Outcome
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.accounts.models import Adult, Child, Family
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client
from tests.factories import AdultFactory, AttemptFactory

PASSWORD = "pancake rainbow moon"


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def arrive(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.wait_for_load_state()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def make_account(page, email):
    arrive(page, "Make your account")
    page.get_by_label("Email address").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Make my account")


def add_child(page, name, picture):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("School year").select_option(label="Year 3")
    page.get_by_label(picture).check()
    press(page, "Save")


@pytest.mark.browser_context_args(timezone_id="Europe/London")
def test_a_parent_sets_up_adds_children_and_hands_over(page):
    addresses = []
    page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
    link = setup_path()
    page.goto(link)
    make_account(page, "parent@example.org")
    arrive(page, "Add your first child")
    add_child(page, "Ada", "Unicorn")
    press(page, "Add a child", "link")
    add_child(page, "Ben", "Frog")
    arrive(page, "Your family")
    assert Family.objects.get().time_zone == "Europe/London"
    assert Child.objects.get(display_name="Ada").avatar == "unicorn"
    assert link.partition("#")[2] not in str(addresses)

    press(page, "Hand over to play")
    arrive(page, "Who is playing?")
    page.go_back()
    arrive(page, "Grown-ups sign in")
    press(page, "Who is playing?", "link")
    press(page, "Ben")
    page.wait_for_url("**/play/")
    page.goto("/who/")
    expect(page.get_by_role("navigation", name="Site")).to_contain_text("Ben")
    press(page, "Not me", "link")

    press(page, "Grown-ups sign in", "link")
    page.get_by_label("Email address").fill("parent@example.org")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.get_by_role("link", name="Edit").last.click()
    press(page, "Remove…", "link")
    arrive(page, "Remove Ben?")
    press(page, "Erase for good")
    expect(page.get_by_role("status")).to_have_text("Ben’s record is erased.")


def test_an_invitation_works_once_on_a_phone(page, new_context, server):
    share_session(adult_client(AdultFactory(is_admin=True)), page.context, server)
    page.goto("/site/")
    arrive(page, "Admin")
    press(page, "Make an invitation link")
    arrive(page, "Your link is ready")
    press(page, "Copy the link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.get_by_role("textbox").input_value()

    phone = new_context(viewport={"width": 320, "height": 640}).new_page()
    phone.goto(link[:-1])
    arrive(phone, "This link does not work")
    phone.goto(link)
    make_account(phone, "teacher@example.org")
    press(phone, "Settings", "link")
    arrive(phone, "Settings")
    assert Adult.objects.count() == 2
    phone.goto(link)
    arrive(phone, "This link does not work")


def test_history_filters_in_place(page, server, parent, child):
    AttemptFactory(child=child, text="3 + 4 = 8", outcome=Outcome.WRONG)
    AttemptFactory(child=child, text="2 × 3 = 6", operation="mul")
    share_session(adult_client(parent), page.context, server)
    page.goto("/family/")
    press(page, "Progress", "link")
    press(page, "History", "link")
    arrive(page, "Ada’s history")
    equations = page.locator(".attempt .maths")
    expect(equations).to_have_text(["2 × 3 = 6", "3 + 4 = 8"])

    page.get_by_label("Operation").select_option("add")
    expect(equations).to_have_text(["3 + 4 = 8"])
    expect(page.get_by_role("status")).to_have_text("1 attempt")
    page.reload()
    expect(equations).to_have_text(["3 + 4 = 8"])

    page.get_by_label("From", exact=True).fill("2025-03-02")
    page.get_by_label("To", exact=True).fill("2025-03-01")
    expect(page.get_by_role("status")).to_contain_text("The first date is after the last.")
    assert_accessible(page)
