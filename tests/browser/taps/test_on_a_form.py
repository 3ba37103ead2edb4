"""Each kind of form, tapped twice or with its reply lost."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from games.lobby.models import OpenTable
from games.models import Game
from lessons.assignments.models import Assignment
from lessons.decks.models import OwnDeck
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.accounts.models import Adult, Child, Classroom, Invitation
from sleepingqueens.classes import door, sign_in_delays
from sleepingqueens.classes.cards import PICTURES, card_of
from tests.browser.taps.mishaps import UnluckyTapper
from tests.cast import adult_client, child_client
from tests.games.classroom.room import Room
from tests.sleepingqueens.accounts.steps import PASSWORD
from tests.sleepingqueens.classes.steps import card_secrets

INVITE = "form[action*='/family/invite/'] button"


def arrive(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.wait_for_load_state()


def give_sign_in(page):
    page.get_by_label("Email address").fill("parent@example.org")
    page.get_by_label("Password", exact=True).fill(PASSWORD)


def test_a_parent_from_sign_up_to_sign_out(page, visit, tap, button):
    visit(setup_path())
    arrive(page, "Make your account")
    give_sign_in(page)
    tap(button("Make my account"))
    arrive(page, "Add your first child")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("School year").select_option("2")
    tap(button("Save"))
    arrive(page, "Your family")
    child = Child.objects.get()
    tap(button("Hand over to play"))
    arrive(page, "Hello, Ada!")

    visit(reverse("account_login"))
    give_sign_in(page)
    tap(button("Sign in"))
    arrive(page, "Your family")
    visit(reverse("family_settings"))
    tap(INVITE)
    arrive(page, "Your link is ready")
    visit(reverse("remove_child", args=[child.pk]))
    tap(button("Erase for good"))
    arrive(page, "Add your first child")
    expect(page.get_by_role("status")).to_have_text(re.compile("is erased|counted once"))
    tap(button("Sign out"))
    arrive(page, "Wake the queens with maths!")
    assert [model.objects.count() for model in (Adult, Invitation, Child)] == [1, 1, 0]


def test_a_teachers_uploads_decks_and_assignments(page, visit, tap, button, teacher, tmp_path):
    visit(reverse("class_new"), adult_client(teacher))
    page.get_by_label("Class name").fill("Herons")
    file = tmp_path / "list.csv"
    file.write_text("First name\nDev\nMo")
    page.get_by_label("Or choose a file").set_input_files(file)
    tap(button("Preview"))
    tap(button("Make the class"))
    arrive(page, "Herons")
    assert Child.objects.count() == Classroom.objects.get().children.count() == 2

    visit(reverse("deck_new"))
    page.locator("[name=title]").fill("Rivers")
    page.locator("[name=listing]").fill("Which is a river? | Nile | Alps")
    tap(button("Save"))
    expect(page).to_have_url(re.compile("/decks/$"))
    assert OwnDeck.objects.count() == 1

    visit(reverse("class_assignments", args=[Classroom.objects.get().pk]))
    page.get_by_label("Get facts right").check()
    tap(button("Set it"))
    expect(page.get_by_text("0 of 2 done")).to_have_count(1)
    tap(page.get_by_text("Change or delete"), sends=False)
    tap(page.get_by_role("link", name="Delete"), sends=False)
    tap(button("Delete"))
    expect(page.get_by_role("status")).to_have_text(re.compile("deleted|counted once"))
    assert not Assignment.objects.exists()


def test_the_lobby_and_the_waiting_room(page, visit, tap, button, child, sibling):
    visit("/")
    tap(page.get_by_role("button", name="Multiply"))
    expect(page.locator("#hand button")).to_have_count(5)
    visit(reverse("who"), child_client(child, sibling, playing=[]))
    tap(button("Ada"))
    arrive(page, "Hello, Ada!")
    tap("#play")
    expect(page.locator("#hand button")).to_have_count(5)
    assert Game.objects.count() == 2

    visit(reverse("set_table"), ada := child_client(child))
    tap(page.locator(".picks button", has_text="Open seat"), sends=False)
    page.locator(".picks button", has_text="Open seat").click()
    tap("#deal")
    arrive(page, "Waiting for players…")
    table = OpenTable.objects.get()
    visit(table.get_absolute_url(), child_client(sibling))
    tap(button("Sit down"))
    arrive(page, "Waiting for players…")
    expect(page.locator("#room .chair")).to_have_text(["Ada", "Ben", "Open seat"])
    visit(table.get_absolute_url(), ada)
    tap(button("Start with bots"))
    expect(page.locator("#frame")).to_have_attribute("data-seats", "0")
    assert Game.objects.count() == 3


def test_a_classroom_session(page, visit, tap, button, teacher):
    room = Room(teacher, 2)
    visit(room.new_url, room.teacher)
    tap(button("Open the session"))
    expect(page.locator("#start")).to_be_visible()
    room.tablet(room.children[0])
    page.reload()

    for control, follows in ("#start", "#pause"), ("#pause", "#resume"), ("#resume", "#pause"):
        tap(control)
        expect(page.locator(follows)).to_be_visible()
        # The stream shows it first, and then the form's own reply arrives.
        page.reload()
        expect(page.locator(follows)).to_be_visible()
    tap(button("Hide names"))
    expect(button("Show names")).to_be_visible()
    tap("[data-opens=end-dialog]", sends=False)
    tap(button("End now"))
    expect(page).to_have_url(re.compile("/summary/$"))
    assert (room.classroom.sessions.count(), Game.objects.count()) == (1, 1)


def test_signing_in_to_a_class(page, visit, tap, button, teacher, classroom, child):
    door.open_door(classroom)
    while not sign_in_delays.seconds_to_wait(card_of(child)):
        sign_in_delays.admit(card_of(child), right=False)
    visit(reverse("classroom", args=[classroom.pk]), adult_client(teacher))
    tap(button("Let them try again"))
    expect(button("Let them try again")).to_have_count(0)

    page.context.clear_cookies()
    visit(reverse("join_pictures", args=[classroom.code, child.pk]))
    first, second, third = (button(str(PICTURES[each])) for each in card_secrets(child).pictures)
    for picture in second, first:
        picture.click()
    tap(third)
    arrive(page, "Not those. Try again!")
    assert card_of(child).wrong_tries == 1
    for picture in first, second:
        tap(picture, sends=False)
    tap(third)
    arrive(page, "Hello, Ada!")


def test_going_back_from_a_lost_reply_and_tapping_again(page, visit, network, parent):
    visit(reverse("family_settings"), adult_client(parent))
    assert UnluckyTapper(page, network).lose_reply(page.locator(INVITE))

    # Once a reply has been seen, the same tap is a new wish.
    for invitations in 1, 2:
        page.go_back()
        page.click(INVITE)
        arrive(page, "Your link is ready")
        assert Invitation.objects.count() == invitations
