from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible


def test_a_lost_child_is_shown_the_way_back(page):
    assert page.goto("/no-such-page/").status == 404
    expect(page.get_by_role("link", name="Back to the start")).to_have_attribute("href", "/")
    assert_accessible(page)
