import pytest
from playwright.sync_api import expect

from games.tables.new_game import bot_seat, child_seat
from lessons.maths.operations import Operation
from tests.browser.helpers import assert_accessible, share_session
from tests.browser.playing import Player, hurry
from tests.cast import adult_client, child_client
from tests.games.tables.staging import staged

FALSE_THEN_TRUE = {
    Operation.ADD: ((2, 4, 8), "2 + 4 = 8", (2, 4, 6), "2 + 4 = 6"),
    Operation.SUB: ((8, 2, 4), "8 − 2 = 4", (8, 2, 6), "8 − 2 = 6"),
    Operation.MUL: ((2, 4, 6), "2 × 4 = 6", (2, 4, 8), "2 × 4 = 8"),
    Operation.DIV: ((8, 2, 6), "8 ÷ 2 = 6", (8, 2, 4), "8 ÷ 2 = 4"),
}


@pytest.fixture
def open_table(page, server, child):
    def open_position(text, **rules):
        game = staged(text, [child_seat(child), bot_seat("clever")], **rules)
        share_session(child_client(child), page.context, server)
        page.goto(game.get_absolute_url())
        return Player(page)

    return open_position


@pytest.mark.parametrize("operation", Operation)
def test_a_whole_game_and_its_equations_in_the_history(
    page, server, open_table, parent, child, operation
):
    (a, b, c), false_text, (d, e, f), true_text = FALSE_THEN_TRUE[operation]
    hurry(page)
    player = open_table("0: 2 4 6 8 king\n1: 1 1 3 5 7", operations=(operation,))

    player.build(a, operation.value, b, "=", c)
    player.press("#check")
    expect(page.locator("#notice")).to_contain_text(false_text)
    player.press("[data-dismiss]")
    expect(page.locator("#line")).to_have_text(false_text.rpartition(" ")[0])
    expect(page.locator("#check")).to_be_disabled()
    for _ in range(4):
        player.press("#undo")
    player.build(d, operation.value, e, "=", f)
    player.press("#check")
    expect(page.locator("#announcer")).to_contain_text(true_text)
    player.play_to_the_end()

    share_session(adult_client(parent), page.context, server)
    page.goto(f"/children/{child.pk}/history/")
    expect(page.locator("main li", has_text=false_text)).to_contain_text("Not yet right")
    expect(page.locator("main li", has_text=true_text).last).to_contain_text("Right")


def test_a_guest_plays_from_the_front_page_and_plays_again(page):
    hurry(page)
    page.goto("/")
    assert_accessible(page)
    page.get_by_role("button", name="Multiply").click()
    Player(page).play_to_the_end()
    assert_accessible(page)
    finished = page.url

    page.get_by_role("button", name="Play again").click()

    expect(page.locator("#hand button")).to_have_count(5)
    assert page.url != finished


def test_reloading_going_back_and_restarting_all_resume_the_game(page, server, open_table):
    hurry(page)
    player = open_table("0: king 2 3 5 9\n1: 1 1 3 5 7\nasleep: heart\npile: 4 4 4 4")
    player.card("king")
    player.press("#place-0")
    heart = page.locator("#me [data-queen=heart]")
    expect(heart).to_be_visible()

    page.reload()
    expect(heart).to_be_visible()
    page.get_by_role("link", name="Home").click()
    page.go_back()
    expect(heart).to_be_visible()
    server.restart()
    player.build(2, "add", 3, "=", 5)
    player.press("#check")

    expect(page.locator("#announcer")).to_contain_text("2 + 3 = 5")
    expect(heart).to_be_visible()


def test_a_bots_moves_are_played_out_one_at_a_time_and_can_be_skipped(page, open_table):
    player = open_table("0: 2 3 9 9 dragon | moon\n1: knight 1 3 5 7")
    player.build(9, 9)
    player.press("#swap-numbers")

    expect(page.locator("#caption")).to_contain_text("A knight comes for your Moon Queen!")
    expect(page.locator("#block")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator("#block")).to_be_visible()
    player.card("dragon")

    expect(page.locator("#caption")).to_contain_text("Your dragon stops the knight!")
    expect(page.locator("#me [data-queen=moon]")).to_be_visible()
