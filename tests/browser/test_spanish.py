import json

from playwright.sync_api import expect

from games.models import Game
from games.tables.new_game import child_seat
from lessons.decks.manners import Topic, cards_of
from lessons.maths.operations import Operation
from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.browser.playing import Player, hurry, sit_down
from tests.browser.tea_party import Guest
from tests.browser.test_read_aloud import ON_DEVICE, STAND_IN
from tests.browser.test_tea_party import assert_everybody_arrived, assert_fits
from tests.cast import child_client
from tests.games.tables.staging import staged
from tests.languages.settings import set_family, spanish, speaks

SPANISH_VOICE = {"name": "voz", "lang": "es-MX", "localService": True}


def test_a_guest_switches_to_spanish_and_plays_sleeping_queens_to_the_end(page):
    hurry(page)
    page.goto("/")
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert_accessible(page)
    page.get_by_role("button", name=spanish("Add")).click()

    Player(page).play_to_the_end()

    assert Game.objects.get().finished_at
    expect(page.locator(".celebration")).to_contain_text(spanish("Play again"))


def test_a_child_plays_the_manners_deck_in_spanish_to_the_end(page, server, child):
    share_session(child_client(speaks(child, "es")), page.context, server)
    hurry(page)
    open_home(page)
    page.get_by_role("button", name=spanish("Manners")).click()
    page.wait_for_url("**/games/*/")
    guest = Guest(page, {card.answer for topic in Topic for card in cards_of(topic, "es")})
    while not guest.look()["choosing"]:
        guest.step()
    assert_fits(page)

    guest.play_to_the_end()

    assert_everybody_arrived()
    # The simulated child knows only the Spanish answers.
    assert set(child.card_answers.values_list("right", flat=True)) == {True}


def test_one_tablet_reads_each_child_their_own_language_and_says_the_signs(
    new_context, server, parent, child, sibling
):
    set_family(parent, signs="·:")
    speaks(child, "es")
    context = new_context()
    context.add_init_script(STAND_IN.replace("VOICES", json.dumps([ON_DEVICE, SPANISH_VOICE])))
    seats = [child_seat(child), child_seat(sibling)]
    game = staged("0: 2 3 8\n1: 2 3 8", seats, operations=(Operation.MUL, Operation.DIV))
    player = sit_down(context, server, game, [child, sibling])
    page = player.page

    def hear_a_slip(sign):
        player.press("#lift")
        player.look()
        player.build(8, sign, 2, "=", 3)
        line = page.locator("#line").text_content()
        player.press("#check")
        player.press("#notice [data-speak]")
        voice, words = page.evaluate("spoken.at(-1)")
        player.press("#dismiss")
        return line, voice, words

    line, voice, words = hear_a_slip("div")
    assert (line, voice) == ("8 : 2 = 3", "voz")
    assert words.startswith(f"8 {spanish('divided by')} 2 {spanish('equals')} 3")
    for _ in range(4):
        player.press("#undo")
    player.card(2)
    player.press("#swap-numbers")
    expect(page.locator("#frame")).to_have_attribute("lang", "en")

    line, voice, words = hear_a_slip("mul")
    assert (line, voice) == ("8 · 2 = 3", "on device")
    assert words.startswith("8 times 2 equals 3")
