import pytest
from playwright.sync_api import expect

from games.queens.rules import PRESETS
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from tests.browser.helpers import assert_accessible
from tests.browser.playing import KeyboardPlayer, Player, TouchPlayer, sit_down
from tests.games.tables.staging import question_of, staged


@pytest.fixture
def two_devices(new_context, server, child, sibling):
    seats = [child_seat(child), child_seat(sibling)]
    game = staged("0: king 2 3 5 9\n1: 1 4 5 6 king\npile: 7 7 7 7", seats, questions=1)
    return game, *(sit_down(new_context(), server, game, each) for each in (child, sibling))


def test_a_practice_game_with_a_miss_a_hint_and_a_waiting_question(two_devices, child, sibling):
    game, ada, ben = two_devices
    ben.press("#practise")
    ben.answer()
    expect(ben.page.locator("#stars b")).to_have_text("1")

    ada.card("king")
    ada.press("#place-0")
    ada.answer("998")
    expect(ada.page.locator("#asked .fact-help svg").first).to_be_visible()
    assert_accessible(ada.page)
    ada.answer()

    expect(ben.page.locator("#asked .sheet")).to_have_count(0)
    ben.press("#hint")
    expect(ben.page.locator("#hand .pointed")).to_have_count(1)
    ben.build(1, "add", 4, "=", 5)
    ben.press("#check")
    ben.look()
    while any([ada.step(), ben.step()]):
        pass

    assert child.attempts.filter(source="turn", outcome="wrong").count() == 1
    assert sibling.attempts.filter(source="waiting", outcome="right").exists()
    assert sibling.attempts.get(text="1 + 4 = 5", help_shown=True).outcome == "right"
    game.refresh_from_db()
    assert game.finished_at


@pytest.mark.parametrize("kind", [KeyboardPlayer, TouchPlayer])
def test_a_whole_game_by_one_kind_of_input_alone(new_context, server, child, kind):
    seats = [child_seat(child), bot_seat("buddy")]
    game = start_game(QUEENS, PRESETS["practice"], seats, seed=3).game
    player = sit_down(new_context(has_touch=kind is TouchPlayer), server, game, child, kind)

    player.play_to_the_end()

    assert {"turn", "built"} <= set(child.attempts.values_list("source", flat=True))


def test_anothers_move_clears_no_half_built_equation_or_half_typed_answer(
    new_context, server, child, sibling, other_child
):
    seats = [child_seat(each) for each in (child, sibling, other_child)]
    game = staged("0: 9 9 2 3 5\n1: 1 4 5 8 8\n2: 6 6", seats)
    ada, ben, cleo = (sit_down(new_context(), server, game, seat.child) for seat in seats)
    ben.build(1, "add", 4)
    cleo.press("#practise")
    expect(cleo.page.locator("#asked form")).to_be_visible()
    cleo.page.keyboard.type("1")

    ada.build(9, 9)
    ada.press("#swap-numbers")

    expect(ben.page.locator("#prompt")).to_have_attribute("data-can", "turn")
    expect(ben.page.locator("#line")).to_have_text("1 + 4")
    expect(cleo.page.locator("#prompt")).to_contain_text("Ben is thinking")
    expect(cleo.page.locator("#asked output")).to_have_text("1")
    assert question_of(game, 2) is not None


def test_a_tap_on_a_card_needs_no_server_and_a_cut_network_is_survived(two_devices):
    _, ada, ben = two_devices
    ben.page.context.set_offline(True)
    expect(ben.page.locator("#offline")).to_be_visible()
    ben.build(1, "add", 4)
    expect(ben.page.locator("#line")).to_have_text("1 + 4")
    ada.build(2, "add", 3, "=", 5)
    ada.press("#check")
    ada.look()

    ben.page.context.set_offline(False)

    expect(ben.page.locator("#offline")).to_be_hidden()
    expect(ben.page.locator("#announcer")).to_contain_text("Ada says: 2 + 3 = 5")
    expect(ben.page.locator("#prompt")).to_have_attribute("data-can", "turn")


def test_reduced_motion_moves_nothing(new_context, server, child):
    game = staged("0: king\n1: 4", [child_seat(child), bot_seat("clever")])
    page = sit_down(new_context(), server, game, child).page
    page.evaluate("localStorage.setItem('pace', 'slow')")

    Player(page).card("king")
    page.click("#place-0")

    expect(page.locator("#stage .queen")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
