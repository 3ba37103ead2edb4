from playwright.sync_api import expect

from sleepingqueens.accounts import consent
from sleepingqueens.accounts.access import family_of
from tests.browser.helpers import share_session
from tests.browser.test_accounts import arrive, press
from tests.cast import adult_client
from tests.sleepingqueens.accounts.steps import handed_over, visitor


def test_a_lost_tablet_is_signed_out_and_an_adult_removed(
    page, new_context, server, parent, other_parent, child, sibling
):
    family_of(parent).adults.add(other_parent)
    consent.given(other_parent, [sibling], family_of(parent), "added")
    theirs, tablet = handed_over(other_parent, child, sibling), new_context().new_page()
    share_session(adult_client(parent), tablet.context, server)
    tablet.goto("/family/")
    press(tablet, "Hand over to play")
    expect(tablet.get_by_role("heading", level=1)).to_have_text("Who is playing?")
    share_session(adult_client(parent), page.context, server)
    page.set_viewport_size({"width": 360, "height": 740})

    page.goto("/family/settings/")
    arrive(page, "Settings")
    page.locator(".devices li", has_text="by parent@").get_by_role("button").click()
    expect(page.get_by_text("Signed out of that device: Ada, Ben")).to_be_visible()
    tablet.reload()
    expect(tablet.get_by_text("Ada")).to_have_count(0)

    press(page, "Remove…", "link")
    arrive(page, "Remove other.parent@example.org?")
    page.get_by_label("Only with other.parent@example.org").check()
    press(page, "Remove from my family")
    expect(page.get_by_text("keeps the children they added: Ben")).to_be_visible()
    assert visitor(theirs).child_ids == ()
    assert list(family_of(parent).children.all()) == [child]
