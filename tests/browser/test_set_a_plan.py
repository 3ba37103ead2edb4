from playwright.sync_api import expect

from lessons.practice.plans import plan_for
from lessons.practice.wording import plan_summary
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client


def test_a_parent_adds_the_sevens_from_the_childs_card(page, server, parent, child):
    page.set_viewport_size({"width": 360, "height": 740})
    share_session(adult_client(parent), page.context, server)
    page.goto("/family/")
    page.get_by_role("link", name="Plan", exact=True).click()
    tables = page.get_by_role("group", name="Multiplying")
    expect(page.get_by_role("radio", name="Automatic")).to_be_checked()
    expect(tables).to_be_hidden()
    page.get_by_role("radio", name="I’ll choose").check()
    tables.get_by_role("checkbox", name="7", exact=True).check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("Saved")
    page.wait_for_load_state()
    assert plan_summary(plan_for(child)).endswith("Multiplying by 2, 5, 7 and 10")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)
