"""Lantern games in Chromium: alone, on a shared tablet and in a session, in both looks."""

import pytest
from playwright.sync_api import expect

from games.castle.wardrobe import choose
from games.tables.new_game import bot_seat, child_seat
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import KeyboardPlayer, Player, TouchPlayer, hurry, sit_down
from tests.cast import child_client
from tests.games.castle.test_visit_my_castle import give_stars
from tests.games.classroom.room import Room
from tests.games.tables.staging import staged
from tests.serving import wait_until

SHORT = {"lantern": True, "questions": 1, "goal_queens": 1}
DEAL = "0: king 2 3 5 9\n1: 1 1 7 9 9\nasleep: peacock"
looks = pytest.mark.parametrize("look", ["", "bold"])


def fill_and_peek(player):
    for _ in range(4):
        player.answer()
    expect(player.page.locator("#prompt")).to_contain_text("Your lantern is full!")
    player.press(".bed:enabled")
    expect(player.page.locator(".bed.seen")).to_have_count(1)


@pytest.mark.parametrize(
    ("look", "kind", "size"), [("", TouchPlayer, (360, 640)), ("bold", KeyboardPlayer, (1024, 768))]
)
def test_alone_the_question_leaves_the_table_in_view(new_context, server, child, look, kind, size):
    choose(child, look=look)
    game = staged(DEAL, [child_seat(child), bot_seat("sleepy")], **SHORT)
    context = new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    player = sit_down(context, server, game, child, kind)
    page = player.page
    player.look()
    for part in "#dock", "#hand", "#garden", "#lamp":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    dock, garden, hand = (
        page.locator(each).bounding_box() for each in ("#dock", "#garden", "#hand")
    )
    assert garden["y"] + garden["height"] <= dock["y"] <= hand["y"] - dock["height"]
    assert_accessible(page)

    player.card("king")
    expect(page.locator(".bed:enabled")).to_have_count(0)
    player.press("#hand [data-card=king]")
    player.answer("999")
    expect(page.locator("#dock .fact-help")).to_be_visible()
    assert_accessible(page)
    player.answer()
    fill_and_peek(player)
    page.reload()
    expect(page.locator(".bed.seen [data-queen=peacock]")).to_be_visible()
    assert_accessible(page)
    player.play_to_the_end()

    expect(page.locator(".unlocked")).to_contain_text("New in your castle!")
    assert_accessible(page)


@looks
def test_on_a_shared_tablet_each_has_a_lantern_and_a_pace(
    new_context, server, child, sibling, look
):
    for each in child, sibling:
        choose(each, look=look)
    game = staged(DEAL, [child_seat(child), child_seat(sibling)], **SHORT)
    player = sit_down(new_context(), server, game, [child, sibling])
    page = player.page
    player.press("#lift")
    fill_and_peek(player)
    player.card(9)
    player.press("[data-swap]:visible")
    player.press("#dismiss")
    player.press("#lift")

    expect(page.locator("#lamp")).to_have_attribute("data-sparks", "0")
    expect(page.locator(".bed.seen")).to_have_count(0)
    player.press("[data-opens=settings]")
    page.get_by_label("Off").check()
    page.keyboard.press("Escape")
    wait_until(lambda: type(sibling).objects.filter(pk=sibling.pk, choices__sound="off").exists())
    player.play_to_the_end()

    assert not type(child).objects.filter(pk=child.pk, choices__sound="off").exists()
    assert sibling.attempts.filter(source="lantern").exists()


@looks
def test_in_a_session_a_waiting_childs_typing_outlasts_the_others_moves(
    new_context, server, teacher, look
):
    room = Room(teacher, 2)
    players = {}
    tablets = room.play(2, rule_set="queens:lantern", table_size=2)
    for child, tablet in zip(room.children, tablets, strict=True):
        choose(child, look=look)
        page = new_context().new_page()
        hurry(page)
        share_session(tablet, page.context, server)
        page.goto("/play/")
        players[child] = Player(page)
    table = room.table(room.children[0])
    mover = players.pop(table.seats[table.actor].child)
    [waiter] = players.values()
    waiter.answer()
    waiter.press("#dock [data-key='7']")

    fill_and_peek(mover)

    expect(waiter.page.locator("#announcer")).to_contain_text("peeks at a queen")
    expect(waiter.page.locator("#dock output")).to_have_text("7")
    expect(waiter.page.locator(".bed.seen")).to_have_count(0)


@looks
def test_a_child_buys_a_hat_and_wears_it_home(page, server, child, look):
    give_stars(child, 20)
    choose(child, look=look)
    share_session(child_client(child), page.context, server)
    page.goto("/play/")
    assert_accessible(page)
    page.get_by_role("link", name="My castle").click()
    assert_accessible(page)
    page.locator("#shop").click()
    page.get_by_role("link", name="Party hat").click()
    assert_accessible(page)

    page.locator("#buy").dblclick()

    expect(page.locator(".mirror .star-count")).to_contain_text("5 stars to spend")
    page.goto("/play/")
    expect(page.locator(".greeting .hat")).to_be_visible()
    page.locator("#more").click()
    expect(page.get_by_role("link", name="Play together")).to_be_visible()
