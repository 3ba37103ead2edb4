"""The guided game, the rules, the castle and replays, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.tables.new_game import bot_seat, child_seat
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.browser.playing import READY, Player, hurry
from tests.browser.spots import DRAWN
from tests.cast import child_client
from tests.games.castle.test_visit_my_castle import give_stars
from tests.games.replays.finishing import finished_game

LAYOUT_PROBLEMS = (Path(__file__).parent / "layout_problems.js").read_text("utf-8")
STAND_IN_VOICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en-GB" }],
  speak: ({ text }) => said.push(text), cancel() {}, addEventListener() {},
} });
"""


@pytest.fixture
def phone(new_context, server, child):
    context = new_context(viewport={"width": 360, "height": 640}, has_touch=True)
    share_session(child_client(child), context, server)
    page = context.new_page()
    hurry(page)
    return page


def tap_where_the_hand_points(page):
    page.evaluate(DRAWN)
    spot = page.locator("#pointer").bounding_box()
    page.touchscreen.tap(spot["x"], spot["y"])
    page.wait_for_selector(READY, state="attached")


def start_the_lesson(page):
    open_home(page)
    page.get_by_role("button", name="Show me how to play").tap()
    expect(page.locator("#pointer .art")).to_be_visible()


def test_following_only_the_pointer_teaches_the_game(phone, child):
    set_plan(child, Plan((Level(Operation.MUL, tables=(7,)),)))
    start_the_lesson(phone)
    assert_accessible(phone)
    taps = 0
    while phone.locator("#pointer .art").is_visible():
        assert phone.evaluate(LAYOUT_PROBLEMS) == []
        if phone.locator(".goal").count():
            assert_accessible(phone)
        if phone.locator("#dock output.led").count():
            Player(phone).answer()
        else:
            tap_where_the_hand_points(phone)
        taps += 1
        assert taps <= 15
    made = Game.objects.get().moves.filter(seat=0).order_by("number")
    assert [row.move.split('"')[3] for row in made] == [
        "king",
        "equation",
        "defend",
        "knight",
        "peek",
    ]
    assert "×" in child.attempts.get(source="built").text
    phone.reload()
    expect(phone.locator("#prompt")).to_contain_text("Your turn", use_inner_text=True)
    expect(phone.locator(".goal")).to_have_count(0)
    Player(phone).play_to_the_end()
    expect(phone.locator("#result-title")).to_have_text("You win!")


def test_the_wizard_speaks_waits_for_the_bot_and_takes_the_dragon_from_the_hand(phone):
    phone.add_init_script(STAND_IN_VOICE + "localStorage.setItem('pace', 'fast')")
    start_the_lesson(phone)
    assert phone.evaluate("said") == ["The queens are asleep! A king can wake one. Tap him."]
    tap_where_the_hand_points(phone)
    phone.locator(".led").tap()
    phone.wait_for_selector("[data-playing] ~ #pointer[hidden]", state="attached")
    Player(phone).look()
    for _ in range(6):
        tap_where_the_hand_points(phone)
    expect(phone.locator(".led")).to_have_id("block")
    Player(phone).card("dragon")
    expect(phone.locator(".led")).to_have_attribute("data-card", "knight")


def test_the_lead_survives_straying_and_reloading_and_can_be_skipped(phone):
    start_the_lesson(phone)
    prompt, player = phone.locator("#prompt"), Player(phone)
    player.card("dragon")
    expect(prompt).to_contain_text("put that back", use_inner_text=True)
    tap_where_the_hand_points(phone)
    expect(phone.locator(".led")).to_have_attribute("data-card", "king")
    player.card("dragon")
    player.press("#swap-power")
    player.look()
    phone.reload()
    expect(phone.locator(".led")).to_have_attribute("data-card", "king")
    player.press("#skip-lesson")
    expect(prompt).to_contain_text("Your turn", use_inner_text=True)
    phone.reload()
    expect(prompt).to_contain_text("Your turn", use_inner_text=True)
    expect(phone.locator("#pointer .art")).to_be_hidden()


def test_a_child_goes_from_their_castle_through_a_replay_by_touch_and_keyboard(phone, child):
    table = finished_game([child_seat(child), *(bot_seat("clever") for _ in range(4))])
    give_stars(child, 130)
    phone.goto("/play/")
    phone.get_by_role("link", name="My castle").tap()
    expect(phone.locator(".window.awake")).to_have_count(7)
    assert_accessible(phone)
    phone.locator("a[href*=replay]").tap()
    moment = phone.locator("#moment")
    expect(phone.locator("#story")).to_contain_text("five cards")
    phone.locator("#step-on").tap()
    expect(moment).to_have_attribute("data-step", "1")
    last = table.game.version
    for keys, step in (["ArrowRight"] * 2, 3), (["Home"], 0), (["End", "ArrowLeft"], last - 1):
        for key in keys:
            phone.keyboard.press(key)
        expect(moment).to_have_attribute("data-step", str(step))
    phone.locator("#to-end").tap()
    expect(phone.locator("#announcer")).to_contain_text("Winner")
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_accessible(phone)


def test_the_rules_are_accessible_and_read_one_page_aloud(phone):
    phone.add_init_script(STAND_IN_VOICE)
    phone.goto("/rules/")
    phone.locator("#rule-king [data-speak]").tap()
    assert phone.evaluate("said") == [
        "A king wakes a queen. Play a king, then tap a sleeping queen. She is yours!"
    ]
    assert_accessible(phone)
