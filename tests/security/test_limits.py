from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.models import Game
from games.tables import guests
from sleepingqueens.accounts import invitations, password_limits
from sleepingqueens.accounts import settings as real
from sleepingqueens.accounts.models import Adult, Invitation, Site
from sleepingqueens.accounts.views import entrance
from sleepingqueens.classes import cards, class_codes, door
from sleepingqueens.db import shared_cache
from sleepingqueens.live import allowance
from sleepingqueens.web.limits import Limit, LimitReached
from tests.cast import adult_client, child_client
from tests.factories import AdultFactory, ClassroomFactory
from tests.games.classroom.room import Clock
from tests.serving import wait_until

pytestmark = pytest.mark.django_db

PASSWORD = "eleven sleepy dragons"
ELSEWHERE = "192.0.2.7"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stopped, so that no test straddles two periods."""
    start = datetime.now(UTC)
    clock = Clock(lambda: start)
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def lower(monkeypatch):
    def lower(module, name, most):
        monkeypatch.setattr(module, name, replace(getattr(module, name), most=most))

    return lower


def play(client=None, address="127.0.0.1"):
    return (client or Client()).post("/play-now/", {"operation": "add"}, REMOTE_ADDR=address)


def sign_up(number, client=None, address="127.0.0.1"):
    fields = {"email": f"new{number}@example.org", "password": PASSWORD}
    client = client or Client()
    return client.post("/accounts/signup/", fields, secure=True, REMOTE_ADDR=address).status_code


def test_one_browser_gets_so_many_guest_games_an_hour(client, lower, clock):
    lower(guests, "BY_BROWSER", 2)
    assert [play(client).status_code for _ in range(3)] == [302, 302, 429]
    assert "What a lot of new games" in play(client).text
    assert client.post("/tables/new/", {"seat": ["guest", "sleepy"]}).status_code == 429
    assert client.post(reverse("first_game")).status_code == 429
    Game.objects.update(finished_at=timezone.now())
    assert client.post(f"/games/{Game.objects.first().pk}/again/").status_code == 429
    assert Game.objects.count() == 2
    assert play().status_code == 302
    clock.passes(hours=1)
    assert play(client).status_code == 302


def test_dropping_cookies_makes_no_more_games_or_sessions_than_an_address_may(lower):
    lower(guests, "BY_ADDRESS", 2)
    one_network = [f"2001:db8::{number}" for number in range(4)]
    assert [play(address=each).status_code for each in one_network] == [302, 302, 429, 429]
    assert (Game.objects.count(), Session.objects.count()) == (2, 2)
    assert play(address=ELSEWHERE).status_code == 302


def test_a_site_full_of_guest_games_still_deals_for_children_and_adults(monkeypatch, child, parent):
    monkeypatch.setattr(guests, "MOST_STORED", 1)
    play()
    refused = play(address=ELSEWHERE)
    assert (refused.status_code, "sign in to play now" in refused.text) == (429, True)
    assert Session.objects.count() == 1
    for client in (child_client(child), adult_client(parent)):
        assert play(client).url.startswith("/games/")


def test_open_sign_up_is_limited_but_an_invitation_always_works(client, lower):
    Site.objects.update_or_create(pk=1, defaults={"sign_up_open": True})
    lower(entrance, "SIGN_UPS_BY_ADDRESS", 2)
    lower(entrance, "SIGN_UPS_IN_ALL", 3)
    assert [sign_up(number) for number in range(3)] == [302, 302, 429]
    assert [sign_up(number, address=ELSEWHERE) for number in (3, 4)] == [302, 429]
    client.post("/link/", {"link": invitations.issue(Invitation.Purpose.JOIN)})
    assert sign_up(5, client) == 302
    assert Adult.objects.count() == 4


def test_wrong_passwords_count_against_an_address_and_right_ones_do_not(lower):
    lower(password_limits, "BY_ADDRESS", 3)
    adult = AdultFactory(password=PASSWORD)

    def sign_in(email, address="127.0.0.1"):
        fields = {"login": email, "password": PASSWORD}
        return Client().post("/accounts/login/", fields, secure=True, REMOTE_ADDR=address)

    for number in range(3):
        assert sign_in(adult.email).status_code == sign_in(adult.email).status_code == 302
        assert "do not match" in sign_in(f"nobody{number}@example.org").text
    assert "Too many wrong passwords" in sign_in(adult.email).text
    assert sign_in(adult.email, ELSEWHERE).status_code == 302


def test_an_address_past_its_limit_cannot_lock_accounts_or_fill_the_cache(settings, lower):
    settings.CACHES = real.CACHES
    lower(password_limits, "BY_ADDRESS", 1)
    for number in range(4):
        fields = {"login": f"nobody{number}@example.org", "password": PASSWORD}
        Client().post("/accounts/login/", fields, secure=True, REMOTE_ADDR=ELSEWHERE)
    assert len(stored_counts()) == 2
    assert ELSEWHERE not in str(stored_counts())


def test_a_try_counts_for_a_whole_period_wherever_the_clock_stands(clock):
    limit = Limit("tries", 2, timedelta(minutes=5))
    limit.spend("a")
    for _ in range(3):
        clock.passes(seconds=150)
        limit.spend("a")
        with pytest.raises(LimitReached):
            limit.spend("a")


@pytest.mark.django_db(transaction=True)
def test_tries_made_at_once_are_counted_one_by_one(settings):
    settings.CACHES = real.CACHES
    limit = Limit("tries", 10, timedelta(minutes=5))

    def gets_by(_number):
        try:
            limit.spend("a")
        except LimitReached:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(gets_by, range(24))) == 10
    cache.clear()


def stored_counts():
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM shared_cache")
        return [key for (key,) in cursor.fetchall()]


def test_expired_counts_are_cleared(settings, clock):
    settings.CACHES = real.CACHES
    cache.set("minute", 1, 60)
    cache.set("day", 1, 86400)
    clock.passes(hours=1)
    shared_cache.clear_expired()
    assert stored_counts() == [":1:day"]


def test_too_many_tries_at_changing_a_password_get_the_sites_own_page():
    client = adult_client(AdultFactory(password=PASSWORD))
    answers = [client.post("/accounts/password/change/", secure=True) for _ in range(6)]
    assert [each.status_code for each in answers] == [200] * 5 + [429]
    assert "The queens need a rest" in answers[-1].text


def test_guessing_class_codes_stops_working_but_the_schools_own_do_not(
    client, classroom, child, lower, clock
):
    lower(class_codes, "WRONG_CODES", 3)
    unknown = ClassroomFactory()
    door.open_door(classroom)
    assert client.get(f"/join/{classroom.code}/").status_code == 200
    assert {client.get("/join/AAAAAA/").status_code for _ in range(5)} == {404}
    client.post("/join/", {"code": "BBBBBB"})
    Client(headers={"Cookie": "class_code=EEEEEE"}).get("/join/")

    for code in ("GGGGGG", unknown.code):
        assert Client().get(f"/join/{code}/").status_code == 429
        assert Client().get(f"/join/{code}/{child.pk}/").status_code == 429
        assert Client().post("/join/", {"code": code}).status_code == 429
        page = Client(headers={"Cookie": f"class_code={code}"}).get("/join/")
        assert page.context["remembered"] is None

    assert "Ada" in Client().get(f"/join/{classroom.code}/").text
    card = cards.secrets_of(cards.card_of(child), Site.load())
    assert Client().post("/join/", {"code": card.short_code}).url == "/play/"
    assert Client().get(f"/join/{unknown.code}/", REMOTE_ADDR=ELSEWHERE).status_code == 200
    clock.passes(hours=1)
    assert Client().get(f"/join/{unknown.code}/").status_code == 200


LINKS_LAST = {
    "set_up": timedelta(days=7),
    "join": timedelta(days=7),
    "reset": timedelta(days=1),
    "tablet": timedelta(minutes=10),
    "staff": timedelta(days=30),
}


# A substitute's ends with its day, which test_cover_a_class.py checks.
@pytest.mark.parametrize("purpose", sorted(set(Invitation.Purpose.values) - {"cover"}))
def test_every_link_expires(parent, child, clock, purpose):
    about = {"reset": {"adult": parent}, "tablet": {"created_by": parent}}.get(purpose, {})
    links = [invitations.issue(purpose, **about) for _ in range(2)]
    clock.ahead = LINKS_LAST[purpose] - timedelta(seconds=1)
    assert Client().post("/link/", {"link": links[0]}).status_code == 302
    clock.passes(seconds=1)
    assert Client().post("/link/", {"link": links[1]}).status_code == 410


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("who", ["adult", "child"])
def test_an_account_holds_so_many_streams_over_all_its_browsers(
    who, parent, child, other_parent, board, threaded_site, monkeypatch
):
    monkeypatch.setattr(allowance, "MOST_STREAMS_AN_ACCOUNT", 2)
    with ExitStack() as stack:
        http = stack.enter_context(httpx.Client(base_url=threaded_site, trust_env=False))

        def follow(client=None):
            client = client or (adult_client(parent) if who == "adult" else child_client(child))
            cookie = {"Cookie": f"sessionid={client.session.session_key}"}
            return stack.enter_context(http.stream("GET", "/live/board/open", headers=cookie))

        streams = [follow() for _ in range(3)]
        assert [each.status_code for each in streams] == [200, 200, 429]
        assert "default-src 'none'" in streams[0].headers["Content-Security-Policy"]
        assert follow(adult_client(other_parent)).status_code == 200
        streams[0].close()
        wait_until(lambda: len(board.followers()) == 2)
        assert follow().status_code == 200
