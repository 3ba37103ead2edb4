from playwright.sync_api import expect

from lessons.whole_school.importing import new_class
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.accounts.models import Child
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import Player, hurry
from tests.cast import adult_client
from tests.factories import ChildFactory
from tests.games.classroom.room import card_token
from tests.lessons.whole_school.files import BUNDLES, zipped


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def sign_up(page, link, email=None):
    page.goto(link)
    if email:
        page.get_by_label("Email address").fill(email)
    page.get_by_label("Password").fill("plum-tree-orchard")
    press(page, "Make my account")


def test_from_an_empty_site_to_the_new_year(page, new_context):
    sign_up(page, setup_path(), "lead@example.org")
    press(page, "Do you lead maths", "link")
    page.get_by_label("School name").fill("Hillside")
    press(page, "Make the school")
    press(page, "Import the school’s list", "link")
    export = {
        "name": "export.zip",
        "mimeType": "application/zip",
        "buffer": zipped(BUNDLES["OneRoster 1.2"]),
    }
    page.get_by_label("The school’s list").set_input_files(export)
    press(page, "Preview")
    expect(page.locator(".listed-class")).to_have_count(2)
    assert_accessible(page)
    press(page, "Import what is ticked")
    link = page.get_by_label("marsh@example.org").input_value()
    assert_accessible(page)

    teacher, tablet = new_context().new_page(), new_context().new_page()
    sign_up(teacher, link)
    press(teacher, "Heron", "link")
    press(teacher, "Start a session", "link")
    press(teacher, "Open the session")
    expect(teacher.locator("#control")).to_be_attached()
    hurry(tablet)
    tomas = Child.objects.get(display_name="Tomas L.")
    tablet.goto(f"/card/#{card_token(tomas)}")
    tablet.wait_for_url("**/wait/")
    press(teacher, "Start")
    player = Player(tablet)
    while not tomas.attempts.exists():
        assert player.step()

    press(page, "Overview", "link")
    expect(page.get_by_role("row", name="Heron")).to_contain_text("1/2")
    expect(page.locator("#quiet")).to_contain_text("Zainab O.")
    assert_accessible(page)

    press(page, "New year", "link")
    page.get_by_role("group", name="Heron").get_by_label("The new name").fill("Kite")
    assert_accessible(page)
    press(page, "Start the new year")
    expect(page.get_by_role("listitem").filter(has_text="Kite")).to_contain_text("2 children")
    assert_accessible(page)
    assert Child.objects.get(pk=tomas.pk).school_year == 4
    press(page, "Undo the new year")
    expect(page.get_by_role("row", name="Heron")).to_contain_text("1/2")


def test_sixty_classes_print_on_one_page(page, server, school, lead):
    for number in range(60):
        room = new_class(school, name=f"A class with a long name {number}")
        room.children.add(ChildFactory(school_year=number % 7))
    share_session(adult_client(lead), page.context, server)

    page.goto(f"/schools/{school.pk}/print/")

    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 1
