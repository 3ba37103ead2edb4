"""The others' moves are played out, and the table then always reaches the present frame."""

from itertools import count

import pytest
from playwright.sync_api import expect

from games.models import Seat
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.teaparty_table.kind import TEA_PARTY
from lessons.maths.facts import Fact
from lessons.questions.models import Help, Question
from tests.browser.helpers import share_session
from tests.browser.playing import Player, sit_down
from tests.cast import child_client
from tests.games.tables.staging import staged

# Notes each caption, with the board as it stood when the caption went up.
WATCH = """
window.told = [];
document.addEventListener("table:changed", () => {
  const caption = document.querySelector("#caption:not([hidden]) p");
  const board = [...document.querySelectorAll(".bed.vacant, .pawn")];
  if (caption) told.push([caption.textContent, board.map((e) => e.getAttribute("transform"))]);
}, true);
"""


def watch(context, server, game, child):
    share_session(child_client(child), context, server)
    page = context.new_page()
    page.add_init_script(f"localStorage.setItem('pace', 'fast');{WATCH}")
    page.goto(game.get_absolute_url())
    return Player(page)


@pytest.fixture
def jester(new_context, server, child, sibling):
    """The child's page, and a way for the sibling to play a jester who counts round to them."""
    game = staged("0: jester 2\n1: 2 3 5\npile: 4 9 9", [child_seat(sibling), child_seat(child)])
    other = sit_down(new_context(), server, game, sibling)

    def play():
        other.card("jester")
        other.press("#play-jester")

    return watch(new_context(), server, game, child), play


def test_a_jester_counts_round_while_a_pictured_question_is_open(jester, child):
    player, play_jester = jester
    player.press("#practise")
    player.look()
    asked = Seat.objects.get(child=child).waiting_question_id
    doubles = {"fact": Fact.from_key("2x8").key, "form": "plain", "help": Help.HINT}
    Question.objects.filter(pk=asked).update(**doubles)
    player.page.reload()
    expect(player.page.locator(".fact-picture .dish")).to_have_count(2)

    play_jester()

    expect(player.page.locator("#prompt")).to_contain_text("The jester picked you!")


def test_the_table_goes_on_whatever_an_animation_throws(jester, browser_problems):
    player, play_jester = jester
    player.page.evaluate("() => { Element.prototype.animate = () => { throw Error('No!') } }")

    play_jester()

    expect(player.page.locator("#prompt")).to_contain_text("The jester picked you!")
    expect(player.page.locator("#stage > *")).to_have_count(0)
    player.wake()
    expect(player.page.locator("#me .queen").first).to_be_visible()
    player.page.close()
    assert browser_problems
    assert all("No!" in problem for problem in browser_problems)
    browser_problems.clear()


@pytest.mark.parametrize(("kind", "deed"), [(QUEENS, "Quill wakes"), (TEA_PARTY, "Quill draws")])
def test_a_bots_opening_move_is_played_out_from_the_deal(context, server, child, kind, deed):
    def dealt(seed):
        seats = [child_seat(child), bot_seat("clever")]
        return start_game(kind, kind.default_rules(), seats, seed=seed).game

    client = child_client(child)
    game = next(g for g in map(dealt, count(1)) if deed in client.get(g.get_absolute_url()).text)
    player = watch(context, server, game, child)
    page = player.page
    player.look()

    told = page.evaluate("told")
    now = page.evaluate(
        "[...document.querySelectorAll('.bed.vacant, .pawn')].map(e => e.getAttribute('transform'))"
    )
    before = next(board for words, board in told if words.startswith(deed))
    assert before == told[0][1] != now
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    page.reload()
    player.look()
    assert page.evaluate("told") == []


def test_the_light_bulb_leaves_a_half_built_equation(context, server, child):
    game = staged("0: 2 3 5 king\n1: 4", [child_seat(child), bot_seat("clever")])
    player = sit_down(context, server, game, child)
    player.build(2, "add")

    player.press("#hint")

    expect(player.page.locator("#hand .pointed")).to_have_count(1)
    expect(player.page.locator("#line")).to_have_text("2 +")
