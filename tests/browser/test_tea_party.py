import json

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.tables.new_game import bot_seat, child_seat
from games.teaparty.board import GATE
from games.teaparty.rules import Deck, Rules
from games.teaparty_table.board import point_of
from games.teaparty_table.models import YoungerRules
from lessons.decks.manners import Topic, cards_of
from lessons.models import Source
from tests.browser.helpers import assert_accessible, open_home, share_session
from tests.browser.playing import hurry, sit_down
from tests.browser.tea_party import Guest, KeyboardGuest, TouchGuest
from tests.browser.test_read_aloud import ON_DEVICE, STAND_IN
from tests.cast import adult_client, child_client
from tests.games.classroom.room import Room
from tests.games.tables.staging import state_of
from tests.games.teaparty_table.staging import HOME, TEACUP, about_to_land
from tests.games.teaparty_table.test_watch_again import played

SIZES = [(320, 568), (667, 331), (360, 640), (768, 1024), (1024, 768), (1366, 768)]
LAYOUT_PROBLEMS = """() => {
  const sheet = [...document.querySelectorAll(".sheet > .panel")].at(-1);
  const parts = [...document.querySelectorAll("#land, #prompt, #draw, .plate, #controls")];
  const box = (e) => e.getBoundingClientRect();
  const cut = (e) => box(e).top < 0 || box(e).left < 0 || box(e).right > innerWidth + 1
    || box(e).bottom > innerHeight + 1;
  const small = (e) => e.checkVisibility() && Math.min(box(e).width, box(e).height) < 43.9;
  return [
    ...[...parts, sheet ?? document.body].filter(cut),
    ...[...(sheet ?? document).querySelectorAll("button, a")].filter(small),
    ...[document.documentElement].filter((e) => e.scrollHeight > innerHeight),
  ].map((e) => e.outerHTML.slice(0, 80));
}"""
WATCH_THE_PAWN = """() => {
  const animate = Element.prototype.animate;
  window.pawnMoves = 0;
  Element.prototype.animate = function (...how) {
    pawnMoves += this.id === "pawn-0";
    return animate.apply(this, how);
  };
}"""


def assert_fits(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(LAYOUT_PROBLEMS) == [], (width, height)
    assert_accessible(page)


def start_from_home(page, server, child, deck):
    share_session(child_client(child), page.context, server)
    hurry(page)
    open_home(page)
    if deck in ("Maths", "Manners"):
        page.get_by_role("button", name=deck).click()
    else:
        page.get_by_role("link", name="Play together").click()
        page.get_by_role("link", name="Tea Party").click()
        page.get_by_label(deck).check()
        assert_accessible(page)
        page.locator("#deal").click()
    page.wait_for_url("**/games/*/")


def assert_everybody_arrived():
    assert {player.place for player in state_of(Game.objects.get()).players} == {GATE}


def test_a_whole_game_with_the_maths_deck_by_keyboard(page, server, child):
    start_from_home(page, server, child, "Maths")

    KeyboardGuest(page).play_to_the_end()

    assert_everybody_arrived()
    assert child.attempts.filter(source=Source.TEA_PARTY).count() >= 8


def test_a_whole_game_with_the_manners_deck_by_touch(new_context, server, child, parent):
    page = new_context(has_touch=True, viewport={"width": 360, "height": 640}).new_page()
    start_from_home(page, server, child, "Manners")
    best = {card.answer for topic in Topic for card in cards_of(topic)}

    TouchGuest(page, best).play_to_the_end()

    assert_everybody_arrived()
    assert not child.attempts.exists()
    share_session(adult_client(parent), page.context, server)
    page.goto("/family/")
    page.get_by_role("link", name="Progress").click()
    page.get_by_role("link", name="Tea Party", exact=True).click()
    expect(page.get_by_role("rowheader", name="Garden")).to_be_visible()
    assert_accessible(page)


def test_a_whole_game_with_a_deck_that_a_parent_has_just_written(page, server, child, parent):
    share_session(adult_client(parent), page.context, server)
    page.goto("/decks/")
    page.get_by_role("link", name="New deck").click()
    page.get_by_label("Name of the deck").fill("Rivers")
    page.get_by_label("All the questions").fill("Which is a river? | Nile | Alps\nLost? | yes")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Row 2")
    assert_accessible(page)
    page.get_by_label("All the questions").fill("Which is a river? | Nile | Alps")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="Rivers")).to_be_visible()
    start_from_home(page, server, child, "Rivers")

    KeyboardGuest(page, {"Nile"}).play_to_the_end()

    assert_everybody_arrived()
    assert child.card_answers.filter(deck_title="Rivers", right=True).count() >= 8


def test_four_players_fit_every_screen_and_the_choices_are_read_aloud(context, server, child):
    context.add_init_script(STAND_IN.replace("VOICES", json.dumps([ON_DEVICE])))
    seats = [child_seat(child), *map(bot_seat, ("sleepy", "clever", "buddy"))]
    game = about_to_land(HOME, seats)
    player = sit_down(context, server, game, child, Guest)
    page = player.page
    assert_fits(page)

    player.step()
    player.look()
    assert_fits(page)
    player.press("#card .asker [data-speak]")
    assert state_of(game).asking.card.question in page.evaluate("spoken.at(-1)[1]")
    card = state_of(game).asking.card
    assert all(choice in page.evaluate("spoken.at(-1)[1]") for choice in card.choices)

    player.step()
    player.look()
    assert_fits(page)


def test_a_pictured_story_and_the_party_fit_every_screen(context, server, child):
    YoungerRules.objects.create(child=child, free_teacups=True)
    for place in TEACUP, GATE:
        seats = [child_seat(child), *map(bot_seat, ("sleepy", "clever", "buddy"))]
        player = sit_down(context, server, about_to_land(place, seats, Deck.MATHS), child, Guest)
        player.step()
        expect(player.page.locator(".celebration" if place == GATE else ".asking")).to_be_visible()
        assert_fits(player.page)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", 2), ("reduce", 0)])
def test_a_pawn_hops_and_slides_unless_motion_is_reduced(
    page, server, child, sibling, motion, moves
):
    game = about_to_land(14, [child_seat(child), child_seat(sibling)])
    share_session(child_client(child, sibling), page.context, server)
    page.emulate_media(reduced_motion=motion)
    page.add_init_script("localStorage.setItem('pace', 'fast')")
    page.goto(game.get_absolute_url())
    page.evaluate(WATCH_THE_PAWN)

    page.locator("#draw").click()

    expect(page.locator("#prompt")).to_contain_text("Your turn, Ben")
    foot = "translate({} {})".format(*point_of(4))
    expect(page.locator("#pawn-0")).to_have_attribute("transform", foot)
    assert page.evaluate("pawnMoves") == moves


def test_a_classroom_session_shows_in_the_teachers_live_view(new_context, server, teacher):
    room = Room(teacher, 1)
    (tablet,) = room.play(1, rule_set="teaparty:maths")
    laptop, page = new_context().new_page(), new_context().new_page()
    share_session(room.teacher, laptop.context, server)
    laptop.goto(room.url())
    share_session(tablet, page.context, server)
    hurry(page)
    page.goto("/play/")
    pupil = Guest(page)

    while not room.children[0].attempts.exists():
        assert pupil.step()

    expect(laptop.locator("main")).to_contain_text("Tea Party")
    expect(laptop.locator("main")).to_contain_text(room.children[0].attempts.get().text)


def test_a_replay_steps_through_the_board(page, server, child, parent):
    game, _ = played(child, Rules(Deck.MANNERS), ("sleepy", "clever", "buddy"))
    share_session(adult_client(parent), page.context, server)
    page.goto(f"{game.get_absolute_url()}replay/?step=40")
    assert_fits(page)

    page.keyboard.press("End")

    expect(page.locator(".pawn.arrived")).to_have_count(4)
