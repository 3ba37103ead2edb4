"""Two children at one tablet, in Chromium."""

import json

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from games.models import Game
from sleepingqueens.accounts.session_store import SessionStore
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import Player, hurry
from tests.cast import child_client
from tests.games.queens.positions import position
from tests.games.tables.staging import post, put
from tests.languages.settings import spanish, speaks

HANDS = "0: 2 3 5 9 9\n1: 1 4 6 7 dragon"
NOTE_CAPTIONS = """() => {
  window.captions = [];
  const caption = document.getElementById("caption");
  new MutationObserver(() => caption.hidden || captions.push([
    caption.querySelector("p").textContent,
    caption.closest("[lang]").lang,
    document.getElementById("holder").textContent.trim(),
  ])).observe(caption, { subtree: true, childList: true });
}"""


@pytest.fixture
def game(page, server, child, sibling):
    client = child_client(child, sibling, playing=[sibling])
    client.post("/tables/new/", {"seat": [child.pk, sibling.pk]})
    share_session(client, page.context, server)
    return put(Game.objects.get(), position(HANDS))


def device_of(page):
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    return SessionStore(cookies[settings.SESSION_COOKIE_NAME])["device"]


def lifted(page, game):
    page.goto(game.get_absolute_url())
    player = Player(page)
    player.press("#lift")
    expect(page.locator("#hand [data-card]")).to_have_count(5)
    return player


@pytest.mark.parametrize("way_back", ["Carry on", "Back"])
def test_whoever_comes_back_to_a_game_finds_the_cover(page, game, way_back):
    hurry(page)
    lifted(page, game)
    page.get_by_role("link", name="Not me").click()
    if way_back == "Back":
        expect(page.get_by_role("button", name="Ben")).to_be_visible()
        page.go_back()
    else:
        page.get_by_role("button", name="Ben").click()
        page.locator(".resume").click()

    expect(page.locator("#cover")).to_contain_text("Pass it to Ada")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_lift_that_arrives_late_from_an_earlier_page_shows_no_hand(page, game):
    page.route("**/live/**", lambda route: route.abort())  # Polls can be waited for.
    page.goto(game.get_absolute_url())
    earlier_page = Client()
    earlier_page.cookies.load({each["name"]: each["value"] for each in page.context.cookies()})

    post(earlier_page, game, "lift")
    for _ in range(2):
        page.wait_for_event("requestfinished", lambda request: str(game.pk) in request.url)

    assert game.uncovered_seat == 0
    expect(page.locator("[data-card]")).to_have_count(0)
    page.click("#lift")
    expect(page.locator("#hand [data-card]")).to_have_count(5)


def test_a_page_that_safari_kept_is_opened_afresh(page, game):
    lifted(page, game)
    kept = json.dumps({"persisted": True})

    page.evaluate(f"dispatchEvent(new PageTransitionEvent('pagehide', {kept}))")
    expect(page.locator("#hand")).to_be_hidden()
    page.evaluate(f"dispatchEvent(new PageTransitionEvent('pageshow', {kept}))")

    expect(page.locator("#lift")).to_be_visible()


def test_a_game_moves_to_a_second_tablet_and_stays_there(
    page, new_context, server, game, child, sibling
):
    lifted(page, game)
    second = new_context().new_page()
    share_session(child_client(child, sibling, playing=[child]), second.context, server)

    second.goto(game.get_absolute_url())

    expect(page.locator("#frame")).to_have_attribute("data-seats", "1")
    expect(page).to_have_url(game.get_absolute_url())
    expect(second.locator("#cover")).to_contain_text("Pass it to Ada")
    assert {seat.device for seat in game.seats.all()} == {device_of(second)}


def test_a_move_is_told_to_its_player_before_the_tablet_passes(page, game, child):
    speaks(child, "es")
    page.add_init_script("localStorage.setItem('pace', 'fast')")
    player = lifted(page, game)
    page.evaluate(NOTE_CAPTIONS)

    player.build(2, "add", 3, "=", 5)
    player.press("#check")

    expect(page.locator("#cover")).to_contain_text("Pass it to Ben")
    expect(page.locator("#holder")).to_have_text("Ben")
    expect(page.locator("#table")).to_have_attribute("lang", "en")
    words, language, holder = page.evaluate("captions")[0]
    assert (language, holder) == ("es", "Ada")
    assert "2 + 3 = 5" in words
    assert words not in page.locator("#log").text_content()
    assert "2 + 3 = 5" in page.locator("#log").text_content()
    assert_accessible(page)
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("The connection is lost.")


def test_a_link_on_a_signed_out_device_leads_to_the_class_code(new_context, game):
    page = new_context(locale="es").new_page()
    page.goto(game.get_absolute_url())
    assert_accessible(page)

    page.locator("main").get_by_role("link", name=spanish("I have a class code")).click()

    expect(page.locator("input[name=code]")).to_be_visible()
