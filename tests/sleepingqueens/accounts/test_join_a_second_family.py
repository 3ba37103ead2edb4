"""`other_parent`, who has a child and settings of their own, joins the family of `parent`."""

import re

import pytest

from games.house_rules.houses import childs_house, circle_key
from lessons.privacy import leaving
from sleepingqueens.accounts import consent
from sleepingqueens.accounts.access import children_of, family_of
from sleepingqueens.accounts.models import Child, Invitation
from sleepingqueens.guardians import codes, links
from tests.cast import adult_client
from tests.factories import AdultFactory, ChildFactory
from tests.games.house_rules.steps import choose, saved

from .steps import handed_over, open_link, visitor

DAN = {"display_name": "Dan", "school_year": 1, "avatar": "cat"}


@pytest.fixture
def hosts(parent, child):
    parent.families.update(time_zone="Europe/London")
    consent.given(parent, [child], family_of(parent), "added")
    return family_of(parent)


@pytest.fixture
def own(other_parent, other_child):
    other_parent.families.update(time_zone="America/Chicago")
    return family_of(other_parent)


@pytest.fixture
def guest(parent, other_parent, hosts, own):
    client = adult_client(other_parent)
    open_link(client, adult_client(parent).post("/family/invite/").context["link"])
    client.post("/accounts/signup/")
    return client


def parting(adult, family):
    return f"/family/adults/{adult.pk}/remove/?family={family.pk}"


def zones(*families):
    return [type(each).objects.get(pk=each.pk).time_zone for each in families]


def test_each_family_keeps_its_own_settings(guest, hosts, own):
    page = guest.get("/family/settings/")
    assert page.context["form"].initial["time_zone"] == "America/Chicago"
    assert "parent@example.org’s family" in page.text
    guest.post("/family/settings/", {"time_zone": "America/Denver"})
    assert zones(hosts, own) == ["Europe/London", "America/Denver"]
    guest.post(f"/family/settings/?family={hosts.pk}", {"time_zone": "Europe/Dublin"})
    assert zones(hosts, own) == ["Europe/Dublin", "America/Denver"]


def test_a_strangers_family_cannot_be_named(parent, own, guest):
    for path in ("settings", "invite"):
        assert adult_client(parent).post(f"/family/{path}/?family={own.pk}").status_code == 404


def test_an_invitation_is_to_the_family_whose_page_made_it(guest, hosts):
    page = guest.get(f"/family/settings/?family={hosts.pk}").text
    guest.post(re.search(r'action="(/family/invite/[^"]*)"', page)[1])
    assert Invitation.objects.get().family == hosts


def test_both_families_rules_are_shown_and_chosen_apart(
    guest, other_parent, hosts, own, child, other_child
):
    choose(other_parent, own, saved(other_parent, "Mine").key)
    circles = guest.get("/house-rules/").context["circles"]
    assert [(each["key"], each["name"], each["default"].name) for each in circles] == [
        (circle_key(own), "Our family", "Mine"),
        (circle_key(hosts), "parent@example.org’s family", "Lantern"),
    ]


def test_a_new_child_joins_their_own_family_unless_they_say_otherwise(
    guest, other_parent, hosts, own, classroom
):
    assert "Add them to" in guest.get("/children/new/").text
    guest.post("/children/new/", DAN)
    guest.post("/children/new/", DAN | {"display_name": "Eve", "family": hosts.pk})
    classroom.children.add(pupil := ChildFactory(display_name="Fay"))
    links.redeem(codes.issue(classroom, [pupil])[0], other_parent)
    assert {each.display_name for each in own.children.all()} == {"Cleo", "Dan", "Fay"}
    assert {each.display_name for each in hosts.children.all()} == {"Ada", "Eve"}


def test_a_partner_with_no_children_of_their_own_adds_to_the_shared_family(hosts, other_parent):
    hosts.adults.add(other_parent)
    adult_client(other_parent).post("/children/new/", DAN)
    assert hosts.children.count() == 2


def test_joining_can_be_undone(guest, other_parent, hosts, child, other_child):
    device = handed_over(other_parent, child, other_child)
    assert parting(other_parent, hosts) in guest.get(f"/family/settings/?family={hosts.pk}").text
    assert "signed out of these devices" in guest.get(parting(other_parent, hosts)).text
    assert child in children_of(other_parent)

    assert "You have left" in guest.post(parting(other_parent, hosts), follow=True).text

    assert list(children_of(other_parent)) == [other_child]
    assert visitor(device).child_ids == (other_child.pk,)


def test_the_last_adult_cannot_leave(parent, hosts):
    client = adult_client(parent)
    assert "Leave this family" not in client.get("/family/settings/").text
    assert client.post(parting(parent, hosts)).status_code == 404


def test_removing_asks_first(guest, parent, other_parent, hosts):
    client, url = adult_client(parent), parting(other_parent, hosts)
    assert f'href="{url}"' in client.get("/family/settings/").text
    assert "Remove other.parent@example.org?" in client.get(url).text
    assert hosts.adults.contains(other_parent)


@pytest.mark.parametrize("asker", ["host", "guest"])
@pytest.mark.parametrize(
    ("choice", "with_host", "with_guest"),
    [(None, True, True), ("goes", False, True), ("stays", True, False)],
)
def test_a_child_they_added_is_not_stranded(
    guest, parent, other_parent, hosts, child, asker, choice, with_host, with_guest
):
    guest.post("/children/new/", DAN | {"family": hosts.pk})
    dan = Child.objects.get(display_name="Dan")
    client = adult_client(parent) if asker == "host" else guest
    assert list(client.get(parting(other_parent, hosts)).context["form"].fields) == [str(dan.pk)]

    # Only a child whom they brought can be taken.
    sent = {str(dan.pk): choice, str(child.pk): "goes"} if choice else {}
    client.post(parting(other_parent, hosts), sent)

    assert (dan in children_of(parent), dan in children_of(other_parent)) == (with_host, with_guest)
    assert (child in children_of(parent), child in children_of(other_parent)) == (True, False)


def test_nobody_is_asked_about_a_child_who_is_in_their_own_family_too(
    guest, other_parent, hosts, own
):
    guest.post("/children/new/", DAN | {"family": hosts.pk})
    own.children.add(Child.objects.get(display_name="Dan"))
    assert not guest.get(parting(other_parent, hosts)).context["form"].fields


def test_an_adult_with_no_family_of_their_own_gets_one_for_their_child(parent, hosts, own):
    hosts.adults.add(partner := AdultFactory())
    own.adults.add(partner)
    adult_client(partner).post("/children/new/", DAN | {"family": hosts.pk})
    adult_client(parent).post(parting(partner, hosts))
    home = partner.families.get(children__display_name="Dan")
    assert (list(home.adults.all()), home.time_zone) == ([partner], "Europe/London")


@pytest.mark.parametrize("then", ["edits", "deletes", "is deleted"])
def test_the_family_keeps_rules_whose_author_has_gone(
    guest, parent, other_parent, hosts, own, child, other_child, then
):
    rule_set = saved(other_parent, "Gentle", gentle=True)
    choose(other_parent, hosts, rule_set.key)
    choose(other_parent, own, rule_set.key)
    before = childs_house(child).default[1:]
    assert before[0] == "Gentle"
    if then == "is deleted":
        leaving.delete_account(other_parent)
    else:
        adult_client(parent).post(parting(other_parent, hosts))
        path = f"/house-rules/{rule_set.pk}/" + ("delete/" if then == "deletes" else "")
        guest.post(path, {"name": "Changed"})
        assert childs_house(other_child).default.name != "Gentle"
    assert childs_house(child).default[1:] == before
    assert parent.rule_sets.get().name == "Gentle"
