"""Whole flights in Chromium: by keys, by touch, through a cut connection, and as a class."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from lessons.flights.models import Flight
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards
from tests.browser.flight.riding import Rider
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import child_client
from tests.games.classroom.room import Room
from tests.games.flight.piloting import Pilot
from tests.serving import wait_until

PHONE = {"width": 360, "height": 640}
NINES = Plan((Level(Operation.MUL, tables=(8, 9)),))


def recorded(child, after=None):
    attempts = child.attempts.exclude(activity=after and after.flight.activity_id)
    return list(attempts.order_by("at", "pk").values_list("text", flat=True))


def slow_before(child):
    """So that the next flight is the shortest there is."""
    return Pilot(child_client(child)).land(spent=20_000)


def take_off(page, server, child, by="keys"):
    share_session(child_client(child), page.context, server)
    page.goto("/play/")
    page.locator("#fly").press("Enter")
    return Rider(page, by)


def test_by_keys_alone_with_a_miss_help_and_a_false_equation(page, server, child):
    set_plan(child, NINES)
    earlier = slow_before(child)
    rider = take_off(page, server, child)
    rider.answer()
    missed, answer = rider.question()
    assert_accessible(page)

    rider.answer(off_by=1)
    expect(page.locator(".worked")).to_contain_text(f"{missed} = {answer}")
    expect(page.locator("#route")).to_have_attribute("aria-valuenow", "1")
    assert_accessible(page)
    page.keyboard.press("1")
    expect(page.locator("#asking")).to_contain_class("covered")
    page.keyboard.press("Backspace")
    rider.answer()
    rider.answer()
    assert rider.question()[0] == missed
    rider.fly(until="tower")
    rider.build(true=False)
    expect(page.locator(".tower-words")).to_contain_text("Not quite")
    rider.press("#hint")
    expect(page.locator("#tower .pointed")).to_have_count(1)
    assert_accessible(page)
    rider.land()

    expect(page.locator("#landed")).to_contain_text("Done for today")
    assert_accessible(page)
    assert recorded(child, earlier) == rider.given


def test_a_five_year_old_by_touch_in_spanish_on_a_phone_with_less_motion(
    new_context, server, sibling
):
    sibling.language = "es"
    sibling.save()
    slow_before(sibling)
    page = new_context(viewport=PHONE, has_touch=True, reduced_motion="reduce").new_page()
    rider = take_off(page, server, sibling, by="taps")

    expect(page.locator(".objects")).to_be_visible()
    rider.answer()
    assert page.locator("#sky").evaluate("sky => sky.getAnimations({ subtree: true }).length") == 0
    rider.press("[data-key=help]")
    expect(page.locator("[data-key=Enter]")).to_be_in_viewport(ratio=1)
    rider.land()

    expect(page.locator("#landed")).to_contain_text("¡Listo por hoy!")
    expect(page.locator("#go-on")).to_be_in_viewport(ratio=1)
    assert sibling.attempts.filter(help_shown=True, try_number=1).count() == 1


def test_a_cut_connection_a_lost_reply_and_a_reload_lose_nothing(page, server, child):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    rider = take_off(page, server, child)
    page.route("**/answers/", lose_the_reply)
    rider.fly(most=6)
    wait_until(lambda: page.wait_for_timeout(20) or child.attempts.count() >= 5)
    page.route("**/answers/", lambda route: route.abort())
    rider.answer(off_by=2)
    rider.fly(most=3)
    expect(page.locator("#offline")).to_be_visible()
    flown = page.locator("#route").get_attribute("aria-valuenow")

    page.reload()
    expect(page.locator("#route")).to_have_attribute("aria-valuenow", flown)
    rider.fly(most=12)
    page.unroute_all()
    rider.land()

    assert recorded(child) == rider.given
    assert page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('flight:'))") == []


def test_answers_left_on_a_tablet_go_to_their_child_when_another_signs_in(
    page, server, child, sibling
):
    rider = take_off(page, server, child)
    page.route("**/answers/", lambda route: route.abort())
    rider.fly(most=3)
    address = page.url
    page.goto("/privacy/")
    page.unroute_all()

    share_session(child_client(sibling), page.context, server)
    page.goto(address)

    expect(page.locator("h1")).to_contain_text("Ben")
    wait_until(lambda: recorded(child) == rider.given)
    assert not sibling.attempts.exists()


def test_a_guest_flies_from_the_front_page(page):
    page.goto("/")
    page.get_by_role("link", name="Dragon Flight").click()
    assert_accessible(page)
    page.get_by_role("button", name="Divide").click()
    rider = Rider(page, by="clicks")

    rider.fly(most=2)

    assert all("÷" in each for each in rider.given)
    expect(page.locator("#stars b")).to_have_text("2")


@pytest.fixture
def room(teacher):
    room = Room(teacher, 2)
    for child in room.children:
        slow_before(child)
    return room


def screen(new_context, server, client, url):
    page = new_context().new_page()
    share_session(client, page.context, server)
    page.goto(url)
    return page


def test_a_class_pauses_pulls_up_the_sun_and_goes_to_its_tables(new_context, server, room):
    room.open(flight="warm_up")
    tablet = screen(new_context, server, room.tablet(room.children[0]), "/play/")
    other = room.tablet(room.children[1])
    projector = screen(new_context, server, room.teacher, room.url("projector"))
    live = screen(new_context, server, room.teacher, room.url())
    projector.locator("#start").click()
    rider = Rider(tablet)
    rider.fly(most=2)

    projector.locator("#pause").click()
    expect(tablet.locator("#paused-title")).to_be_visible()
    tablet.keyboard.type("12\n")
    projector.locator("#resume").click()
    expect(tablet.locator("#paused-title")).to_be_hidden()
    rider.land()
    expect(projector.locator(".sleepers .woken")).to_have_count(4)
    expect(live.locator("#landed")).to_contain_text("1 of 2 has flown")
    for page in projector, live:
        assert_accessible(page)
    assert Flight.objects.get(in_class__isnull=False).activity.attempts.count() == len(rider.given)

    Pilot(other, "/play/")
    live.locator("#to-tables").click()
    expect(tablet.locator("#hand button")).to_have_count(5)


def test_a_station_calls_one_child_and_then_the_next(page, room):
    Flight.objects.update(landed_at=None)
    room.open(flight="stations")
    first, second = room.children
    page.goto(reverse("join_class", args=[room.classroom.code]))
    expect(page.locator("#called")).to_contain_text(first.display_name)
    assert_accessible(page)
    page.get_by_role("button", name="Not here").click()
    page.locator("#called", has_text=second.display_name).click()
    for picture in cards.secrets_of(cards.card_of(second), Site.load()).pictures:
        page.locator(f".picture-pad [value={picture}]").click()

    Rider(page).land()
    page.locator("#go-on").click()

    expect(page.locator("#called")).to_contain_text(first.display_name)
