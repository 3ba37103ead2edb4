"""The games on a stand-in for the oldest supported iPad, and the notice for older ones."""

import pytest
from playwright.sync_api import expect

from games.tables.new_game import bot_seat, child_seat, start_game
from games.teaparty.rules import Rules
from games.teaparty_table.kind import TEA_PARTY
from lessons.questions import check_ups
from tests.browser.helpers import share_session
from tests.browser.old_safari import old_ipad
from tests.browser.playing import TouchPlayer, sit_down
from tests.browser.tea_party import TouchGuest
from tests.cast import child_client
from tests.games.tables.staging import staged

NEARLY_WON = "0: 2 3 5 knight | heart cat moon\n1: 4 | cake\npile: king 9 9 9"


def said(page):
    return [words for _voice, words in page.evaluate("spoken")]


def test_a_game_is_played_to_its_end_by_touch(new_context, server, child):
    game = staged(NEARLY_WON, [child_seat(child), bot_seat("clever")], questions=1)
    player = sit_down(old_ipad(new_context), server, game, child, TouchPlayer)
    gone = "[document.forms[0].requestSubmit, [].toSorted, speechSynthesis.addEventListener]"
    assert player.page.evaluate(gone) == [None] * 3

    player.build(2, "add", 3, "=", 5)
    player.press("#check")
    player.play_to_the_end()


def test_tea_party_speaks_from_the_first_tap_on(new_context, server, sibling):
    game = start_game(TEA_PARTY, Rules(), [child_seat(sibling), bot_seat("buddy")], seed=1).game
    guest = sit_down(old_ipad(new_context), server, game, sibling, TouchGuest)
    guest.look()
    assert said(guest.page) == []

    guest.press("#draw")

    guest.page.wait_for_function("() => spoken.some(([, words]) => words.startsWith('You draw'))")


def test_the_check_up_says_its_first_question_at_a_tap_and_the_next_unasked(
    new_context, server, sibling
):
    check_ups.ask_for(sibling)
    page = old_ipad(new_context).new_page()
    share_session(child_client(sibling), page.context, server)
    page.goto("/play/")
    page.get_by_role("link", name="walk with the wizard").tap()
    page.wait_for_selector(":root[data-voice] .question")

    page.tap("[data-key='1']")
    [first] = said(page)
    page.tap("[data-key=Enter]")

    assert first.startswith("Every answer is a step")
    page.wait_for_function("() => spoken.length === 2")


@pytest.mark.parametrize(
    ("locale", "voice"), [("en-US", "Samantha"), ("en-GB", "Daniel"), ("es-MX", "Paulina")]
)
def test_the_voice_is_of_the_devices_region(new_context, locale, voice):
    page = old_ipad(new_context, locale=locale).new_page()
    page.goto("/")

    page.locator("[data-speak]").first.tap()

    assert [name for name, _words in page.evaluate("spoken")] == [voice]


def test_only_an_older_browser_is_told_to_update(page):
    def without_modal(route):
        style = route.fetch().text().replace("selector(:modal)", "selector(:not-invented-yet)")
        route.fulfill(body=style, content_type="text/css")

    notice = page.get_by_text("This browser is too old")
    page.goto("/")
    expect(notice).to_be_attached()
    expect(notice).to_be_hidden()

    page.route("**/css/base*", without_modal)
    page.reload()

    expect(notice).to_be_in_viewport()
