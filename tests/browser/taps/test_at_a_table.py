"""Each of a child's controls, tapped twice or with its reply lost."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game
from games.queens.moves import Discard
from games.tables import checks, host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.questions import check_ups
from lessons.questions.models import Help, Question
from sleepingqueens.database import writing
from tests.browser.helpers import share_session
from tests.browser.playing import Player
from tests.cast import child_client
from tests.games.tables.staging import question_of, send, staged
from tests.games.teaparty_table.staging import HOME, about_to_land


def record(child):
    return list(child.attempts.order_by("pk").values_list("source", "outcome"))


def moves_of(game, seat=0):
    return game.moves.filter(seat=seat).count()


def test_building_an_equation(page, visit, tap, child, sibling):
    game = staged("0: 2 3 5 9 king\n1: 4", [child_seat(child), child_seat(sibling)])
    visit(game.get_absolute_url(), child_client(child))
    player = Player(page)

    tap("#hint")
    expect(page.locator("#notice")).to_contain_text("Start with the")
    tap("[data-card='2']", sends=False)
    player.build("add", 3, "=", 9)
    tap("#check")
    expect(page.locator("#notice .fact-help")).to_be_visible()
    tap("#dismiss", sends=False)
    expect(page.locator("#line")).to_have_text("2 + 3 =")
    expect(page.locator("#check")).to_be_disabled()
    assert (game.seats.get(number=0).hints, record(child)) == (1, [("built", "wrong")])

    player.card(5)
    tap("#check")
    expect(page.locator("#prompt")).to_contain_text("Ben is thinking")
    player.look()
    expect(page.locator("#notice")).to_have_count(0)
    assert (moves_of(game), record(child)) == (1, [("built", "wrong"), ("built", "right")])


def test_playing_a_card_and_answering_its_question(page, visit, tap, child, sibling):
    seats = [child_seat(child), child_seat(sibling)]
    game = staged("0: king 2\n1: 4\nasleep: heart", seats, questions=1)
    visit(game.get_absolute_url(), child_client(child))
    player = Player(page)

    player.card("king")
    tap("#place-0")
    tap("[data-key=help]")
    expect(page.locator("[data-key=help]")).to_have_text("Show me")
    player.look()
    assert question_of(game).help == Help.HINT
    page.keyboard.type("998")
    tap("[data-key=Enter]")
    expect(page.locator("#asked")).to_contain_text("Try again.")
    player.look()
    page.keyboard.type(str(question_of(game).puzzle.answer))
    tap("[data-key=Enter]")
    expect(page.locator("#me [data-queen=heart]")).to_be_visible()
    player.look()
    assert (moves_of(game), record(child)) == (1, [("turn", "wrong"), ("turn", "right")])

    tap("#practise")
    expect(page.locator("#asked form")).to_be_visible()
    player.look()
    tap("#stop-practising")
    expect(page.locator("#asked form")).to_have_count(0)
    assert Question.objects.count() == 2


def test_passing_a_tablet(page, visit, tap, child, sibling):
    seats = [child_seat(child), child_seat(sibling)]
    game = staged("0: 2 3 5 9 dragon | moon\n1: knight", seats)
    visit(game.get_absolute_url(), child_client(child, sibling))
    player = Player(page)

    tap("#lift")
    player.card(9)
    tap("#swap-numbers")
    expect(page.locator("#notice")).to_contain_text("Did you spot it?")
    tap("#dismiss", sends=False)
    expect(page.locator("#cover")).to_contain_text("Pass it to Ben")
    player.press("#lift")
    player.card("knight")
    tap("[data-aim=moon]")
    expect(page.locator("#cover")).to_contain_text("Pass it to Ada")
    player.press("#lift")
    tap("#block")
    expect(page.locator("#announcer")).to_contain_text("stops the knight")
    player.look()
    assert (moves_of(game), moves_of(game, 1), record(child)) == (2, 1, [("built", "passed_over")])


def test_checking_a_bot_coming_back_and_playing_again(page, visit, tap, child, monkeypatch):
    monkeypatch.setattr(checks, "SHARE_CHECKED", 1)
    monkeypatch.setattr(checks, "SHARE_SPOILED", 1)
    seats = [child_seat(child, plan=Plan((Level(Operation.ADD, 10),))), bot_seat("clever")]
    game = staged("0: 1 9 9 wand\n1: 3 4 7 dragon dragon", seats, bot_checks=True)
    ada = child_client(child)
    send(ada, game, Discard(("9", "9")))
    visit(game.get_absolute_url(), ada)

    tap("#says-true")
    expect(page.locator("#notice")).to_contain_text("That one was a slip.")
    assert record(child) == [("bot_check", "wrong")]

    Game.objects.update(
        thinking_seconds=90, nudged=True, deadline=timezone.now() + timedelta(hours=1)
    )
    page.reload()
    tap("#still-here")
    expect(page.locator("#still-here")).to_have_count(0)
    Player(page).look()
    game.seats.filter(number=0).update(bot=host_controls.STAND_IN)
    page.reload()
    tap("#come-back")
    expect(page.locator("#come-back")).to_have_count(0)
    Player(page).look()
    assert (game.seats.get(number=0).bot, moves_of(game)) == ("", 1)

    with writing():
        host_controls.call_time(load_table(game.pk, lock=True), at_once=True)
    page.reload()
    tap("#play-again")
    expect(page.locator("#hand button")).to_have_count(5)
    assert Game.objects.exclude(pk=game.pk).get().get_absolute_url() in page.url


def test_tea_party(page, visit, tap, child, sibling):
    game = about_to_land(HOME, [child_seat(child), child_seat(sibling)])
    visit(game.get_absolute_url(), child_client(child, sibling))

    tap("#draw")
    tap("#choice-3")
    expect(page.locator(".verdict")).to_be_visible()
    Player(page).look()
    assert (moves_of(game), child.card_answers.count()) == (2, 1)
    tap("#carry-on")
    expect(page.locator("#draw")).to_be_enabled()
    Player(page).look()
    assert (moves_of(game), moves_of(game, 1)) == (3, 0)


def test_a_check_up(page, visit, tap, child):
    check_ups.ask_for(child)
    visit(reverse("take_check_up", args=[child.pk]), child_client(child))

    for step in 1, 2:
        tap("[data-key=help]")
        expect(page.get_by_role("img", name=f"{step} of 20 steps")).to_be_visible()
    page.keyboard.type(str(Question.objects.get(finished=False).puzzle.answer))
    tap("[data-key=Enter]")

    expect(page.get_by_role("img", name="3 of 20 steps")).to_be_visible()
    assert [outcome for _source, outcome in record(child)] == ["wrong", "wrong", "right"]


def test_a_quick_finger_is_never_held_up(new_context, server, child):
    """With the page's clock stopped, a tap that had to wait would wait for ever."""
    check_ups.ask_for(child)
    page = new_context(has_touch=True).new_page()
    share_session(child_client(child), page.context, server)
    page.clock.install()
    page.goto(reverse("take_check_up", args=[child.pk]))
    page.clock.pause_at(timezone.now() + timedelta(hours=1))

    def touch(*keys):
        for key in keys:
            box = page.locator(f"[data-key='{key}']").bounding_box()
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    for step, keys in enumerate(["11", "0", "999"], 1):
        touch("7", "7", "Backspace", "Backspace", *keys, "Enter")
        expect(page.get_by_role("img", name=f"{step} of 20 steps")).to_be_visible()
    touch("help")
    expect(page.get_by_role("img", name="4 of 20 steps")).to_be_visible()
    touch("help", "5")

    expect(page.get_by_label("Your answer")).to_have_text("5")
    given = [
        text.rpartition(" ")[2]
        for text in child.attempts.order_by("pk").values_list("text", flat=True)
    ]
    assert given == ["11", "0", "999", "?"]


def test_a_move_made_while_cut_off_says_so_and_is_played_once(page, visit, network, child, sibling):
    game = staged("0: 2 3 5 9\n1: 4", [child_seat(child), child_seat(sibling)])
    visit(game.get_absolute_url(), child_client(child))
    Player(page).build(2, "add", 3, "=", 9)
    network.loses_replies = True

    page.click("#check")
    expect(page.locator("#offline")).to_be_visible()
    page.click("#check")
    network.loses_replies = False

    expect(page.locator("#notice .fact-help")).to_be_visible()
    expect(page.locator("#offline")).to_be_hidden()
    assert record(child) == [("built", "wrong")]
