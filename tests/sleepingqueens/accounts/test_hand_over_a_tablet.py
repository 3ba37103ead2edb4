from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from sleepingqueens.accounts.models import Invitation
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.web import network
from tests.cast import adult_client

PAGE = "/family/tablet/"
LAPTOP = "192.168.1.20"


@pytest.fixture
def show_code(parent, child, sibling, settings, monkeypatch):
    """On the laptop of a site started with --lan."""
    monkeypatch.setattr(network, "lan_addresses", lambda: [LAPTOP])
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "127.0.0.1", LAPTOP]
    laptop = adult_client(parent)
    return lambda: laptop.post(PAGE, headers={"host": "127.0.0.1:8000"}).context["link"]


def scan(link):
    tablet = Client(REMOTE_ADDR="192.168.1.31")
    return tablet, tablet.post("/link/", {"link": link})


def test_the_code_hands_a_tablet_to_the_children_and_not_the_account(
    show_code, child, sibling, other_child
):
    link = show_code()
    tablet, answer = scan(link)

    assert link.startswith(f"http://{LAPTOP}:8000/link/#")
    assert answer.url == "/who/"
    visitor = visitor_of(tablet.session)
    assert (visitor.adult_id, set(visitor.child_ids)) == (None, {child.pk, sibling.pk})


def test_a_code_works_once_for_ten_minutes_and_until_the_next(show_code):
    replaced, used = show_code(), show_code()
    assert [scan(link)[1].status_code for link in (replaced, used, used)] == [410, 302, 410]

    late = show_code()
    assert Invitation.objects.get().expires_at <= timezone.now() + timedelta(minutes=10)
    Invitation.objects.update(expires_at=timezone.now())
    assert scan(late)[1].status_code == 410


def test_a_code_opens_nothing_once_its_maker_has_left_the_family(show_code, parent):
    link = show_code()
    parent.families.clear()

    assert scan(link)[1].status_code == 410


def test_a_waiting_code_is_not_listed_as_an_invitation(show_code, parent):
    parent.is_admin = True
    parent.save()
    show_code()

    for page in "/site/", "/family/settings/":
        assert "/cancel/" not in adult_client(parent).get(page).text


def test_a_site_that_no_tablet_can_reach_says_how_to_start_it(parent, child):
    page = adult_client(parent).post(PAGE, headers={"host": "127.0.0.1:8000"})

    assert "<code>--lan</code>" in page.text
    assert not Invitation.objects.exists()
