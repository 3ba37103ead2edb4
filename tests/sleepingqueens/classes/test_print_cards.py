import pytest
from django.urls import reverse

from sleepingqueens.classes.door import join_url
from sleepingqueens.web import network
from sleepingqueens.web.addresses import qr_svg
from tests.sleepingqueens.classes.steps import card_secrets, playing, scan, tap_pictures


@pytest.fixture
def serve_at(settings, monkeypatch):
    def serve_at(address):
        monkeypatch.setattr(network, "lan_addresses", lambda: [address])
        settings.ALLOWED_HOSTS = ["127.0.0.1", address]

    return serve_at


def at_laptop(call, route, room):
    return call(reverse(route, args=[room.pk]), headers={"host": "127.0.0.1:8000"})


def test_a_card_carries_the_network_address_and_its_token_in_the_fragment(
    laptop, room, child, serve_at
):
    serve_at("192.0.2.7")
    page = at_laptop(laptop.get, "class_cards", room)
    secrets = card_secrets(child)
    assert qr_svg(f"http://192.0.2.7:8000/card/#{secrets.token}") in page.text
    assert secrets.spaced_code in page.text
    assert len(set(secrets.pictures)) == 3
    assert join_url(page.wsgi_request, room) == f"http://192.0.2.7:8000/join/{room.code}/"


def test_a_reprint_is_the_same_card(laptop, room):
    first, second = (laptop.get(reverse("class_cards", args=[room.pk])) for _ in range(2))
    assert first.context["faces"] == second.context["faces"]


def test_the_teacher_is_warned_from_a_change_of_address_until_the_reprint(laptop, room, serve_at):
    def warned():
        return "Cards were printed for" in at_laptop(laptop.get, "classroom", room).text

    serve_at("192.0.2.7")
    at_laptop(laptop.get, "class_cards", room)
    at_laptop(laptop.post, "class_cards", room)
    assert not warned()
    serve_at("192.0.2.8")
    at_laptop(laptop.get, "class_cards", room)
    assert warned()
    at_laptop(laptop.post, "class_cards", room)
    assert not warned()


def test_the_teacher_is_told_when_tablets_cannot_reach_the_site(laptop, room):
    assert "<code>--lan</code>" in at_laptop(laptop.get, "classroom", room).text


def test_revoking_ends_the_old_card_and_its_sessions(client, laptop, room, child):
    old = card_secrets(child)
    tap_pictures(client, room, child)
    laptop.post(reverse("revoke_card", args=[room.pk, child.pk]))
    client.post("/card/", {"link": old.token})
    client.post("/join/", {"code": old.short_code})
    assert playing(client) == []
    scan(client, child)
    assert playing(client) == [child.pk]
