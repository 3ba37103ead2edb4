import re

from django.urls import reverse
from playwright.sync_api import expect

from sleepingqueens.accounts.models import Child
from sleepingqueens.classes import sign_in_delays
from sleepingqueens.classes.cards import PICTURES
from sleepingqueens.classes.models import SignInCard
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client
from tests.serving import wait_until
from tests.sleepingqueens.classes.steps import card_secrets

PHONE = {"width": 360, "height": 700}


def check(page):
    page.wait_for_load_state()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def tap(page, pictures):
    with page.expect_navigation():
        for picture in pictures:
            page.get_by_role("button", name=str(PICTURES[picture]), exact=True).click()


def test_a_teacher_makes_a_class_and_prints_its_cards(page, server, teacher):
    share_session(adult_client(teacher), page.context, server)
    page.set_viewport_size(PHONE)
    page.goto("/family/")
    page.get_by_role("link", name="Classes", exact=True).click()
    check(page)
    page.get_by_label("Class name").fill("Herons")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"Patel,Dev\nReed,Mo"}
    page.get_by_label("Or choose a file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    check(page)
    page.get_by_label("First names are in").select_option("2")
    page.get_by_label("Surnames are").select_option("1")
    page.get_by_role("button", name="Use these columns").click()
    page.get_by_role("button", name="Make the class").click()
    expect(page.get_by_role("link", name="Mo R.")).to_be_visible()
    check(page)
    page.get_by_role("link", name="Print cards").click()
    expect(page.get_by_text(card_secrets(Child.objects.first()).spaced_code)).to_be_visible()
    check(page)
    page.pdf()
    wait_until(lambda: SignInCard.objects.filter(printed_address=server.url).count() == 2)


def test_children_sign_in_by_pictures_and_by_card_on_one_tablet(
    page, new_context, server, teacher, classroom, child, sibling
):
    classroom.children.add(sibling)
    laptop = new_context().new_page()
    share_session(adult_client(teacher), laptop.context, server)
    laptop.goto(reverse("classroom", args=[classroom.pk]))
    page.set_viewport_size(PHONE)
    page.goto("/")
    page.get_by_role("link", name="I have a class code").first.click()
    check(page)
    page.get_by_label("Type your code").fill(classroom.code.lower())
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_role("heading", name="Wait for your teacher")).to_be_visible()
    laptop.get_by_role("button", name="Open sign-in").click()
    expect(page.get_by_role("heading", name="Find your name")).to_be_visible()
    check(page)
    page.get_by_role("link", name="Ada").click()
    check(page)

    pictures = card_secrets(child).pictures
    for _try in range(sign_in_delays.FREE_TRIES + 1):
        tap(page, pictures[::-1])
    expect(page.get_by_role("heading", name="Put your hand up")).to_be_visible()
    laptop.reload()
    laptop.get_by_role("button", name="Let them try again").click()
    page.get_by_role("button", name=str(PICTURES[pictures[2]]), exact=True).wait_for()
    page.wait_for_load_state()
    page.get_by_role("button", name=str(PICTURES[pictures[2]]), exact=True).click()
    page.get_by_role("button", name="Take back the last picture").click()
    tap(page, pictures)
    expect(page).to_have_url(re.compile("/play/$"))

    page.goto(f"/card/#{card_secrets(sibling).token}")
    expect(page.get_by_role("heading", name="Who is playing here?")).to_be_visible()
    check(page)
    page.get_by_role("button", name="We are sharing").click()
    expect(page.get_by_role("navigation", name="Site")).to_contain_text(re.compile(r"Ada\s+Ben"))
    page.get_by_role("link", name="Not me").click()
    check(page)
    page.get_by_role("button", name="Bye, Ada").click()
    expect(page.get_by_role("navigation", name="Site")).not_to_contain_text("Ada")
