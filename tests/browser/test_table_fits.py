"""Every state of the table, at every size. Set SCREENSHOTS to a folder to keep pictures of them."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.models import Game
from games.queens.moves import King
from games.tables import checks, host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.questions import check_ups
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import sit_down
from tests.cast import child_client
from tests.factories import ChildFactory
from tests.games.queens.positions import equation
from tests.games.tables.staging import send, staged

SIZES = [(320, 568), (667, 331), (360, 640), (768, 1024), (1024, 768), (1366, 768)]
CROWDED = """
0: potion 2 7 9 dragon | heart rose moon
1: knight 1 | dog
2: 4 | cat starfish
3: 5
4: 6 | cake
pile: 8 8 8 3
"""
PROBLEMS = Path(__file__).with_name("layout_problems.js").read_text()


def inspect(player, state):
    player.look()
    page = player.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{state}-{width}.png")
        assert page.evaluate(PROBLEMS) == [], f"{state} at {width}×{height}"
    assert_accessible(page)


def crowded_table(child, *others, **rules):
    bots = [bot_seat(bot) for bot in ("clever", "buddy", "sleepy", "clever")]
    seats = [child_seat(child, plan=default_plan(Operation)), *others, *bots]
    return staged(CROWDED, seats[:5], **rules)


def test_a_turn_from_first_tap_to_defence(new_context, server, child):
    game = crowded_table(child, questions=1, operations=tuple(Operation))
    player = sit_down(new_context(), server, game, child)
    player.card("potion")
    inspect(player, "aim")
    player.press("[data-aim=dog]")
    inspect(player, "bed")
    player.build(7, "mul", 9, "=", 2)
    inspect(player, "equation")
    player.press("#check")
    inspect(player, "false")
    player.press("#dismiss")
    player.press("#hint")
    inspect(player, "hint")
    player.card("potion")
    player.card(9)
    player.press("#swap-numbers")
    inspect(player, "question")
    player.answer("998")
    inspect(player, "miss")
    player.answer("997")
    inspect(player, "worked")
    player.answer()
    inspect(player, "spot")
    player.press("#dismiss")
    expect(player.page.locator("#block")).to_be_visible()
    inspect(player, "defend")
    for dialog in "log-dialog", "settings":
        player.press(f"[data-opens={dialog}]")
        inspect(player, dialog)
        player.page.keyboard.press("Escape")


def test_sixteen_queens_and_open_hands_while_waiting(new_context, server, child, sibling):
    game = crowded_table(child, child_seat(sibling), extra_queens=True, open_hands=True)
    player = sit_down(new_context(), server, game, sibling)
    inspect(player, "waiting")
    player.press("#practise")
    inspect(player, "waiting-question")


def test_covers_and_interruptions(new_context, server, child, sibling):
    game = crowded_table(child, child_seat(sibling))
    player = sit_down(new_context(), server, game, [child, sibling])
    inspect(player, "cover")
    Game.objects.update(nudged=True)
    player.page.reload()
    inspect(player, "nudge")
    table = load_table(game.pk)
    host_controls.stand_in(table, table.seats[1])
    player.page.reload()
    inspect(player, "away")
    host_controls.pause(table)
    player.page.reload()
    inspect(player, "paused")


@pytest.mark.parametrize("count", [1, 2, 3, 5])
def test_the_bar_fits_classmates_who_share_a_device(context, server, classroom, count):
    children = [ChildFactory(display_name=f"Long name {number}") for number in range(count)]
    classroom.children.add(*children)
    client = child_client(*children)
    session = client.session
    session["classroom"] = str(classroom.pk)
    session.save()
    share_session(client, context, server)
    page = context.new_page()
    page.goto(crowded_table(children[0], *map(child_seat, children[1:])).get_absolute_url())
    if count > 1:
        page.click("#lift")
    expect(page.locator("#stars")).to_be_visible()

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("link", name="Not me")).to_be_in_viewport(ratio=0.99)


def test_a_bots_check_and_the_result(new_context, server, child, monkeypatch):
    monkeypatch.setattr(checks, "SHARE_CHECKED", 1)
    seats = [child_seat(child, plan=default_plan(Operation)), bot_seat("clever")]
    position = "0: king 2 3 5 | heart cat moon\n1: 3 4 7 wand wand\npile: 9 9 9"
    game = staged(position, seats, bot_checks=True)
    send(child_client(child), game, equation("2 + 3 = 5"))
    player = sit_down(new_context(), server, game, child)
    inspect(player, "check")
    player.press("#says-true")
    player.look()
    send(child_client(child), game, King(0))
    player.page.reload()
    inspect(player, "result")


def test_the_check_ups_keys_fit_a_phone_held_sideways(page, server, child):
    check_ups.ask_for(child)
    share_session(child_client(child), page.context, server)
    page.goto("/play/")
    page.get_by_role("link", name="walk with the wizard").click()

    page.set_viewport_size({"width": 667, "height": 331})

    for part in ".walk-path", ".question-sum", ".keypad":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / "check-up-667.png")


def test_the_first_table_load_is_small_and_all_from_here(page, server):
    # The front page's own late requests must not be counted as the table's.
    page.goto("/", wait_until="networkidle")
    responses = []
    # With a route set, Chromium uses no cache.
    page.route("**/static/**", lambda route: route.continue_())
    page.on("requestfinished", lambda request: responses.append(request.response()))
    page.click("[name=operation][value=add]")
    expect(page.locator("#hand button")).to_have_count(5)
    page.wait_for_load_state("load")
    page.evaluate("document.fonts.ready")

    assert all(response.url.startswith(server.url) for response in responses)
    sizes = [each.request.sizes() for each in responses]
    on_the_wire = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in sizes)
    print(f"{len(sizes)} responses, {on_the_wire} bytes")
    assert 50_000 < on_the_wire <= 250_000
