from playwright.sync_api import expect

from tests.browser.helpers import FORECAST_MS, assert_accessible, share_session
from tests.cast import adult_client, child_client


def open_home(new_context, server, client, address="/"):
    page = new_context().new_page()
    share_session(client, page.context, server)
    page.goto(address)
    return page


def open_a_table(host):
    host.get_by_role("button", name="Open seat").click()
    host.locator("#deal").click()


def test_an_idle_home_asks_for_nothing_yet_sees_tables_come_and_go(
    new_context, server, parent, child
):
    host = open_home(new_context, server, adult_client(parent), "/tables/new/")
    home = new_context().new_page()
    share_session(child_client(child), home.context, server)
    home.clock.install()
    with home.expect_response("**/play/invitations/*"):
        home.goto("/play/")
    asked = []
    home.on("request", lambda request: "invitations/" in request.url and asked.append(request))

    home.clock.run_for(15_000)
    home.wait_for_timeout(200)
    assert asked == []

    open_a_table(host)
    expect(home.get_by_text("Come and play!")).to_be_visible()
    host.get_by_role("button", name="Put the table away").click()
    expect(home.get_by_text("Come and play!")).to_be_hidden()


def test_a_home_whose_stream_is_blocked_still_sees_a_table(new_context, server, parent, child):
    host = open_home(new_context, server, adult_client(parent), "/tables/new/")
    home = open_home(new_context, server, child_client(child), "/privacy/")
    home.route("**/live/**", lambda route: route.abort())
    home.goto("/play/")

    open_a_table(host)

    expect(home.get_by_text("Come and play!")).to_be_visible()


def test_the_editor_gives_each_row_its_figures_and_renews_them(new_context, server, parent):
    page = open_home(new_context, server, adult_client(parent), "/house-rules/new/")
    page.get_by_text("Change the rules").click()
    page.get_by_label("The lantern").uncheck()
    page.locator("[data-row=tailored]").scroll_into_view_if_needed()
    chosen = page.locator("[data-row=tailored]:not(.stale) [aria-current] b")
    with_one_question = int(chosen.inner_text(timeout=FORECAST_MS).split()[-1])

    page.locator("[name=questions][value='3']").check()
    page.locator("[data-row=tailored]").scroll_into_view_if_needed()

    assert int(chosen.inner_text(timeout=FORECAST_MS).split()[-1]) > 2 * with_one_question
    assert_accessible(page)
