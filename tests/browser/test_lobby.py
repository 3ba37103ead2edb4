"""Setting a table, passing a device round, joining by link and editing rules, in Chromium."""

from playwright.sync_api import expect

from games.house_rules.models import RuleSet
from games.models import Game
from lessons.maths.operations import Operation
from lessons.models import Attempt
from tests.browser.helpers import FORECAST_MS, assert_accessible, open_home, share_session
from tests.browser.playing import Player, hurry
from tests.cast import adult_client, child_client
from tests.games.queens.positions import position
from tests.games.tables.staging import put, state_of


def seat(page, *names):
    for name in names:
        page.locator(".picks button", has_text=name).click()


def test_two_children_set_a_table_and_pass_the_device(page, server, child, sibling):
    hurry(page)
    share_session(child_client(child, sibling, playing=[child]), page.context, server)
    open_home(page)
    assert_accessible(page)
    page.get_by_role("link", name="Play together").click()
    page.get_by_role("button", name="Remove Ben").click()
    expect(page.locator("#deal")).to_be_disabled()
    seat(page, "Quill", "Ben")
    page.get_by_role("button", name="Remove Quill").click()
    page.get_by_text("Change the rules").click()
    page.get_by_role("radio", name="Classic").check()
    expect(page.get_by_role("switch", name="Cards made for each child")).not_to_be_checked()
    page.get_by_role("switch", name="Runs").check()
    assert_accessible(page)
    page.locator("#deal").click()
    expect(page.locator("#lift")).to_be_visible()
    game = Game.objects.get()
    assert (state_of(game).rules.runs, state_of(game).rules.tailored) == (True, False)
    put(game, position("0: 2 3 5 9 9\n1: 1 4 6 7 dragon"))
    page.reload()

    player = Player(page)
    for name, numbers in (("Ada", (2, "add", 3, "=", 5)), ("Ben", (1, "add", 6, "=", 7))):
        expect(page.locator("#cover")).to_contain_text(f"Pass it to {name}")
        expect(page.locator("[data-card]")).to_have_count(0)
        player.look()
        player.press("#lift")
        player.look()
        player.build(*numbers)
        player.press("#check")

    expect(page.locator("#cover")).to_contain_text("Pass it to Ada")
    made = [(each.child, each.text) for each in Attempt.objects.order_by("pk")]
    assert made == [(child, "2 + 3 = 5"), (sibling, "1 + 6 = 7")]


def test_family_join_by_link_and_from_home_and_all_reach_the_game(
    page, new_context, server, parent, child, sibling
):
    mum, ben = new_context().new_page(), new_context().new_page()
    devices = {page: child_client(child), mum: adult_client(parent), ben: child_client(sibling)}
    for device, client in devices.items():
        hurry(device)
        share_session(client, device.context, server)
    ben.goto("/play/")
    page.goto("/tables/new/")
    seat(page, "Open seat", "Open seat", "Open seat")
    page.locator("#deal").click()

    mum.goto(page.get_by_label("Or send them the link").input_value())
    mum.get_by_role("button", name="Sit down").click()
    expect(page.locator("#room")).to_contain_text("Grown-up")
    assert_accessible(page)
    invitation = ben.get_by_role("button", name="Come and play!")
    expect(invitation).to_be_visible()
    assert_accessible(ben)
    invitation.click()
    expect(mum.locator("#room")).to_contain_text("Ben")
    page.get_by_role("button", name="Start with bots").click()

    for number, device in enumerate(devices):
        expect(device.locator("#frame")).to_have_attribute("data-seats", str(number))


def test_an_adult_makes_a_set_sees_its_forecast_and_makes_it_the_usual_one(page, server, parent):
    share_session(adult_client(parent), page.context, server)
    page.goto("/house-rules/")
    assert_accessible(page)
    page.get_by_role("link", name="Make a set").click()
    expect(page.locator("#forecast")).to_contain_text("simulated games", timeout=FORECAST_MS)
    page.get_by_label("Name of these rules").fill("Times <b>")
    page.get_by_text("Change the rules").click()
    page.get_by_role("checkbox", name="×", exact=True).check()
    expect(page.get_by_role("checkbox", name="Own plan")).not_to_be_checked()
    page.get_by_role("radio", name="0").check()
    page.get_by_label("The lantern").uncheck()
    expect(page.locator("#forecast")).to_contain_text("and 0.0 questions", timeout=FORECAST_MS)
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Choose Our family").click()
    page.get_by_role("radio", name="Times <b>").check()
    page.get_by_text("What children may change").click()
    page.get_by_role("checkbox", name="Gentle game").uncheck()
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()

    expect(page.locator("main")).to_contain_text("Usual rules: Times <b>")
    expect(page.locator("main")).to_contain_text("Children cannot change 1 rule.")
    assert RuleSet.objects.get().rules.operations == (Operation.MUL,)
