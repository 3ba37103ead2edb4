from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.house_rules.houses import circle_key
from games.lobby import streams
from games.lobby.models import OpenTable, Place
from games.lobby.open_tables import clear_old_tables
from games.models import Game
from sleepingqueens.accounts.erasure import remove_child
from sleepingqueens.accounts.visitor import visitor_of
from tests.cast import adult_client, child_client


@pytest.fixture
def host(child):
    return child_client(child)


@pytest.fixture
def link(host, child):
    return host.post("/tables/new/", {"seat": [child.pk, "open", "open"]}).url


def occupants():
    seats = Game.objects.get().seats.all()
    return [seat.child or seat.adult or seat.bot or seat.occupant for seat in seats]


def test_the_game_starts_when_the_family_has_filled_the_table(host, link, parent, child, sibling):
    ben = child_client(sibling)
    assert link + "join/" in ben.get("/play/").text
    assert link + "join/" in adult_client(parent).get("/").text

    ben.post(link + "join/")
    ben.post(link + "join/")
    assert not Game.objects.exists()
    adult_client(parent).post(link + "join/")

    assert occupants() == [child, sibling, parent]
    assert 'data-seats="0"' in host.get(link, follow=True).text
    assert 'data-seats="1"' in ben.get(link, follow=True).text
    assert link not in ben.get("/play/").text


def test_a_table_opened_to_a_class_is_for_that_class_alone(
    host, classroom, teacher, child, sibling, other_child, other_parent
):
    classroom.children.add(other_child)
    table = {"seat": [child.pk, "open", "open"], "circle": circle_key(classroom)}
    link = host.post("/tables/new/", table).url

    assert child_client(sibling).get(link).status_code == 404
    assert adult_client(other_parent).get(link).status_code == 404
    child_client(other_child).post(link + "join/")
    adult_client(teacher).post(link + "join/")
    assert occupants() == [child, other_child, teacher]


def test_outsiders_get_404_everywhere(link, other_child, other_parent, teacher, classroom):
    key = str(OpenTable.objects.get().pk)
    adults = map(adult_client, (other_parent, teacher))
    for outsider in (Client(), child_client(other_child), *adults):
        assert outsider.get(link).status_code == 404
        for action in ("join/", "start/", "leave/"):
            assert outsider.post(link + action).status_code == 404
        assert link not in outsider.get("/", follow=True).text
        assert streams.authorise(visitor_of(outsider.session), key) is None
    assert Place.objects.count() == 1


def test_only_the_host_starts_with_bots_and_only_once(host, link, child, sibling):
    ben = child_client(sibling)
    ben.post(link + "join/")
    assert ben.post(link + "start/").status_code == 404

    host.post(link + "start/")
    host.post(link + "start/")

    assert occupants() == [child, sibling, "buddy"]


def test_a_latecomer_is_told_that_the_game_has_started(host, link, child, sibling):
    host.post(link + "start/")

    page = child_client(sibling).post(link + "join/", follow=True)

    assert "This game has started" in page.text
    assert occupants() == [child, "buddy", "buddy"]


def test_leaving_opens_the_seat_and_the_hosts_leaving_closes_the_table(host, link, sibling):
    ben = child_client(sibling)
    ben.post(link + "join/")

    ben.post(link + "leave/")
    assert "Sit down" in ben.get(link).text
    host.post(link + "leave/")

    assert ben.get(link).status_code == 410


def test_a_table_expires_and_is_later_cleared_away(host, link, sibling):
    ben = child_client(sibling)
    OpenTable.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    clear_old_tables()

    assert "put away" in ben.post(link + "join/", follow=True).text
    assert link not in ben.get("/play/").text
    host.post(link + "start/")
    assert not Game.objects.exists()
    OpenTable.objects.update(expires_at=timezone.now() - timedelta(days=2))
    clear_old_tables()
    assert not OpenTable.objects.exists()


def test_a_hosts_new_table_closes_their_last(host, link, child):
    newer = host.post("/tables/new/", {"seat": [child.pk, "open"]}).url

    assert (host.get(link).status_code, host.get(newer).status_code) == (410, 200)


def test_a_device_handed_over_while_setting_the_table_still_hosts_it(parent, child, sibling):
    device = adult_client(parent)
    link = device.post("/tables/new/", {"seat": ["adult", child.pk, sibling.pk, "open"]}).url

    page = device.post(link + "start/", follow=True)

    assert occupants() == ["guest", child, sibling, "buddy"]
    assert 'data-seats="0 1 2"' in page.text


def test_erasing_a_child_opens_their_seat_or_removes_their_table(link, parent, child, sibling):
    child_client(sibling).post(link + "join/")

    remove_child(sibling, parent.families.get())
    assert [place.child for place in Place.objects.all()] == [child]
    remove_child(child, parent.families.get())
    assert not OpenTable.objects.exists()


def test_the_home_page_is_sent_its_invitations_again_only_when_they_change(host, link, sibling):
    ben = child_client(sibling)
    showing = {"showing": ben.get("/play/").context["showing"]}
    assert ben.get("/play/invitations/", showing).status_code == 204

    host.post(link + "leave/")

    assert "Come and play" not in ben.get("/play/invitations/", showing).text
    assert ben.get("/play/invitations/", showing).status_code == 200
