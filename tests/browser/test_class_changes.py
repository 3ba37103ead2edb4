"""Open tablets and the projector, while the teacher signs the class out and archives it."""

from django.urls import reverse
from playwright.sync_api import expect

from sleepingqueens.classes import door
from tests.browser.helpers import assert_accessible, share_session
from tests.games.classroom.room import Room, card_token


def test_a_tablet_finds_its_way_back_and_is_not_left_waiting(new_context, server, teacher):
    room = Room(teacher, 2)
    laptop, tablet = new_context(), new_context().new_page()
    share_session(room.teacher, laptop, server)
    room.open()
    tablet.goto(f"{reverse('scan_card')}#{card_token(room.children[0])}")
    tablet.wait_for_url("**/wait/")
    page, projector = laptop.new_page(), laptop.new_page()
    projector.goto(room.url("projector"))
    projector.get_by_role("button", name="Start").click()
    tablet.wait_for_url("**/games/*/")
    expect(projector.locator("#count")).to_have_text("1 of 2 is here")

    page.goto(reverse("classroom", args=[room.classroom.pk]))
    page.get_by_role("button", name="Sign every device out").click()

    expect(projector.locator("#count")).to_have_text("0 of 2 are here")
    tablet.wait_for_url(f"**/join/{room.classroom.code}/")
    door.close_door(room.classroom)
    tablet.reload()
    expect(tablet.get_by_role("heading", name="Wait for your teacher")).to_be_visible()

    page.locator(".tabs").get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="Archive…").click()
    expect(page.get_by_text("A session is open now")).to_be_visible()
    page.get_by_role("button", name="Archive the class").click()

    tablet.wait_for_url("**/join/")
    page.get_by_role("link", name="Session summaries").click()
    expect(page.get_by_text("1 child")).to_be_visible()
    assert_accessible(page)
