"""The test client only labels its requests with these addresses; it opens no connection."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from sleepingqueens.accounts.models import Site
from sleepingqueens.accounts.views.links import show_link
from sleepingqueens.web import network
from tests.cast import adult_client
from tests.factories import AdultFactory

TABLET, LAPTOP = "192.0.2.50", "192.0.2.7"
PASSWORD = "seven sleepy queens"


@pytest.fixture(autouse=True)
def _laptop(db, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: [LAPTOP])


def signs_in(address, **options):
    adult, client = AdultFactory(password=PASSWORD), Client(REMOTE_ADDR=address)
    client.post("/accounts/login/", {"login": adult.email, "password": PASSWORD}, **options)
    return "_auth_user_id" in client.session


@pytest.mark.parametrize(
    "route", ["account_login", "account_signup", "account_change_password", "new_password"]
)
def test_another_device_is_not_asked_for_a_password(route):
    page = Client(REMOTE_ADDR=TABLET).get(reverse(route))
    assert (page.status_code, "not encrypted" in page.text) == (403, True)
    assert 'type="password"' not in page.text


def test_passwords_are_taken_from_this_computer_or_over_https():
    assert all(map(signs_in, ["127.0.0.1", "::1", "::ffff:127.0.0.1", LAPTOP]))
    assert signs_in(TABLET, secure=True)
    assert not signs_in(TABLET)


def test_only_the_admin_can_accept_unencrypted_passwords(admin, parent):
    url = reverse("set_plain_passwords")
    assert adult_client(parent).post(url, {"accept": ""}).status_code == 404
    adult_client(admin).post(url, {"accept": ""})
    assert signs_in(TABLET)
    adult_client(admin).post(url)
    assert not Site.load().plain_passwords


@pytest.mark.parametrize(("accepted", "host"), [(False, "127.0.0.1"), (True, LAPTOP)])
def test_a_link_names_the_network_address_only_where_another_device_can_use_it(
    rf, settings, admin, accepted, host
):
    settings.ALLOWED_HOSTS = ["127.0.0.1", LAPTOP]
    site = Site.load()
    site.plain_passwords = accepted
    site.save()
    request = rf.get("/", HTTP_HOST="127.0.0.1:8000")
    request.user, request.session = admin, {}
    page = show_link(request, "/link/", back="site_admin").text
    assert f"http://{host}:8000/link/" in page
    assert ("works only on this computer" in page) is not accepted


def test_a_substitutes_link_does_not_blame_passwords_for_a_site_that_is_closed(
    monkeypatch, teacher, classroom
):
    monkeypatch.setattr(network, "lan_addresses", list)
    soon = {"day": timezone.localdate() + timedelta(days=3)}

    page = adult_client(teacher).post(
        reverse("substitute_link", args=[classroom.pk]), soon, HTTP_HOST="127.0.0.1:8000"
    )

    assert "works only on this computer" in page.text
    assert "unencrypted" not in page.text
