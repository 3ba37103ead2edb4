from zipfile import ZipFile

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client
from tests.factories import ActivityFactory
from tests.lessons.privacy.lives import answered


def test_a_parent_reads_the_notice_downloads_strikes_out_and_undoes(page, server, parent, child):
    game = ActivityFactory().pk
    answered(child, activity=game)
    answered(child, "5+5", activity=game)
    share_session(adult_client(parent), page.context, server)

    page.goto(reverse("family"))
    page.get_by_role("link", name="Edit").click()
    page.get_by_role("link", name="Data").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download everything").click()
    assert "5 + 5 = 10" in ZipFile(download.value.path()).read("attempts.csv").decode()
    assert_accessible(page)

    page.get_by_role("link", name="Strike out attempts").click()
    page.get_by_role("link", name="Choose").click()
    page.get_by_role("button", name="Strike out all 2 attempts").click()
    expect(page.get_by_role("status")).to_contain_text("2 attempts are struck out")
    assert_accessible(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("status")).to_contain_text("2 attempts count again")

    page.get_by_role("link", name="Privacy").click()
    expect(page.get_by_role("heading", name="Who can see it")).to_be_visible()
    assert_accessible(page)
