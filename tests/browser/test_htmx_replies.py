"""htmx follows a redirect unseen and ignores an error, so each page has to deal with them."""

from django.urls import reverse
from playwright.sync_api import expect

from lessons.questions import check_ups
from sleepingqueens.classes import door, sign_in_delays
from sleepingqueens.classes.cards import card_of
from tests.browser.helpers import share_session
from tests.cast import adult_client, child_client


def test_a_waiting_child_is_moved_on_when_sign_in_closes(page, classroom, child):
    door.open_door(classroom)
    while not sign_in_delays.seconds_to_wait(card_of(child)):
        sign_in_delays.admit(card_of(child), right=False)
    page.goto(f"/join/{classroom.code}/{child.pk}/")
    expect(page.locator(".hand-up")).to_be_visible()

    door.close_door(classroom)

    expect(page).to_have_url(f"/join/{classroom.code}/")


def test_a_filter_that_fails_shows_why_and_not_the_old_rows(page, server, parent, child):
    share_session(adult_client(parent), page.context, server)
    page.goto(f"/children/{child.pk}/history/")
    child.delete()

    page.get_by_role("button", name="Show").click()

    expect(page.locator("h1")).to_have_text("Nobody is sleeping here")


def test_a_check_up_that_is_signed_out_leaves_rather_than_asking_again(page, server, child):
    check_ups.ask_for(child)
    client = child_client(child)
    share_session(client, page.context, server)
    page.goto(reverse("take_check_up", args=[child.pk]))
    expect(page.locator("form.question")).to_be_visible()
    client.session.delete()

    page.keyboard.type("7\n")

    expect(page).to_have_url("/")
