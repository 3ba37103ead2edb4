"""Headless Chromium has no voices, so these run against a stand-in for its speech synthesis."""

import json

import pytest
from playwright.sync_api import expect

from games.tables.new_game import bot_seat, child_seat
from lessons.flights.departures import take_off
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.questions import check_ups
from tests.browser.flight.riding import Rider
from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.browser.playing import hurry, sit_down
from tests.cast import adult_client, child_client
from tests.games.tables.staging import staged

ONLINE = {"name": "online", "lang": "en-GB", "localService": False, "default": True}
ON_DEVICE = {"name": "on device", "lang": "en-GB", "localService": True}
STAND_IN = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => VOICES, cancel() {},
  speak({ voice, text, onstart }) {
    if (text) spoken.push([voice.name, text]);
    onstart?.();
  },
} });
const start = OscillatorNode.prototype.start;
window.tones = 0;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


@pytest.fixture
def with_voices(new_context, server, child):
    def open_table(*voices):
        context = new_context()
        context.add_init_script(STAND_IN.replace("VOICES", json.dumps(voices)))
        seats = [child_seat(child), bot_seat("clever")]
        return sit_down(context, server, staged("0: 2 3 5 king\n1: 4", seats, questions=1), child)

    return open_table


def test_a_flight_reads_its_sign_question_and_help_to_an_early_reader(new_context, server, sibling):
    context = new_context()
    context.add_init_script(STAND_IN.replace("VOICES", json.dumps([ON_DEVICE])))
    share_session(child_client(sibling), context, server)
    page = context.new_page()
    page.goto(take_off(sibling, Plan((Level(Operation.ADD, within=5),))).get_absolute_url())
    rider = Rider(page)
    a, _sign, b = rider.question()[0].split()
    assert page.evaluate("spoken")[-1][1] == f"Now we add! What is {a} plus {b}?"

    rider.answer(off_by=1)

    assert page.evaluate("spoken")[-1][1].endswith(f"makes {int(a) + int(b)}. Now you type it!")


def test_prompts_questions_and_equations_are_read_by_the_on_device_voice(with_voices):
    player = with_voices(ONLINE, ON_DEVICE)
    page = player.page
    player.press("#prompt [data-speak]")
    assert page.evaluate("spoken") == [["on device", "Your turn! Tap a card."]]

    player.press("[data-opens=settings]")
    page.get_by_label("Always").check()
    page.keyboard.press("Escape")
    player.build(2, "add", 3, "=", 5)
    player.press("#check")
    player.look()
    assert ["on device", "Yes! Say it out loud: 2 plus 3 equals 5"] in page.evaluate("spoken")

    while player.look()["can"] != "turn":
        player.step()
    player.card("king")
    player.wake()
    player.press("#asked [data-speak]")
    assert "what" in page.evaluate("spoken")[-1][1].lower()


def test_the_front_page_and_home_say_what_to_tap(page, server, child):
    page.add_init_script(STAND_IN.replace("VOICES", json.dumps([ON_DEVICE])))

    def read(address):
        page.goto(address)
        page.get_by_role("button", name="Read it to me").click()
        assert_accessible(page)
        return page.evaluate("spoken.at(-1)[1]")

    front = read("/")
    share_session(child_client(child), page.context, server)
    home = read("/play/")

    assert "Tap a sign" in front
    assert "gold button" not in front
    assert home.startswith("Hello, Ada!")
    assert "Tap the big button to fly." in home


def test_with_only_online_voices_there_is_no_button_and_settings_say_why(
    with_voices, server, parent
):
    page = with_voices(ONLINE).page
    expect(page.locator("#prompt [data-speak]")).to_be_hidden()

    share_session(adult_client(parent), page.context, server)
    page.goto("/family/")
    page.get_by_role("link", name="Settings").click()

    expect(page.get_by_text("no voice of its own")).to_be_visible()


def test_sounds_play_until_they_are_muted(with_voices):
    player = with_voices()
    page = player.page
    player.card(2)
    assert page.evaluate("tones") > 0

    player.press("[data-opens=settings]")
    page.get_by_label("Off").check()
    page.keyboard.press("Escape")
    before = page.evaluate("tones")
    player.card(3)

    assert page.evaluate("tones") == before


def device_with_a_voice(new_context):
    context = new_context()
    context.add_init_script(STAND_IN.replace("VOICES", json.dumps([ON_DEVICE])))
    return context


def test_a_five_year_old_is_read_to_whatever_an_older_child_chose(
    new_context, server, child, sibling
):
    tablet = device_with_a_voice(new_context)

    def open_table(who):
        game = staged("0: 2 3 5 king\n1: 4", [child_seat(who), bot_seat("clever")])
        player = sit_down(tablet, server, game, who)
        player.look()
        return player

    older = open_table(child)
    assert older.page.evaluate("spoken") == []
    older.press("[data-opens=settings]")
    older.page.get_by_label("Always").check()
    older.page.get_by_label("When I tap").check()

    younger = open_table(sibling)
    younger.page.wait_for_function("() => spoken.length")
    assert younger.page.evaluate("spoken") == [["on device", "Your turn! Tap a card."]]
    younger.press("[data-opens=settings]")
    younger.page.get_by_label("Off").check()
    expect(younger.page.get_by_label("When I tap")).to_be_checked()


def test_each_sentence_is_heard_out_before_the_next(with_voices):
    player = with_voices(ON_DEVICE)
    page = player.page
    page.evaluate("""() => {
      Object.assign(localStorage, { pace: "fast", reading: "always" });
      speechSynthesis.speak = ({ text }) => {
        if (!text) return;
        spoken.push(text);
        speechSynthesis.speaking = true;
      };
    }""")
    player.build(2, "add", 3, "=", 5)
    player.press("#check")

    for sentence in "Yes! Say it out loud", "Quill", "Your turn":
        page.wait_for_function("words => spoken.at(-1).startsWith(words)", arg=sentence)
        page.wait_for_timeout(1200)
        assert page.evaluate("spoken.at(-1)").startswith(sentence)
        page.evaluate("speechSynthesis.speaking = false")


def test_the_wizard_never_repeats_a_step_that_is_done(new_context, server, child):
    page = device_with_a_voice(new_context).new_page()
    share_session(child_client(child), page.context, server)
    hurry(page)
    open_home(page)
    page.get_by_role("button", name="Show me how to play").click()

    page.locator("#hand .led").click()
    page.locator(".bed.led").click()

    page.wait_for_function("() => spoken.some(([, words]) => words.startsWith('Maths wins'))")
    assert len(page.evaluate("spoken")) == 3


def test_a_five_year_old_hears_the_check_ups_first_question(new_context, server, sibling):
    check_ups.ask_for(sibling)
    page = device_with_a_voice(new_context).new_page()
    share_session(child_client(sibling), page.context, server)
    page.goto("/play/")

    page.get_by_role("link", name="walk with the wizard").click()

    page.wait_for_function("() => spoken.some(([, words]) => /plus|minus/.test(words))")
