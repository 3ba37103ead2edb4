import pytest

from sleepingqueens.accounts.access import children_of, family_of
from sleepingqueens.accounts.models import Adult, Invitation
from tests.cast import adult_client

from .steps import give_password, open_link, sign_in, sign_up


@pytest.fixture
def link(parent, child):
    return adult_client(parent).post("/family/invite/").context["link"]


def test_a_newcomer_joins_the_family(client, link, child):
    assert "parent@example.org has invited you" in open_link(client, link).text
    sign_up(client)
    assert list(children_of(Adult.objects.get(email="new@example.org"))) == [child]


def test_an_adult_with_an_account_joins_without_sharing_their_own_children(
    client, link, parent, child, other_parent, other_child
):
    give_password(other_parent)
    open_link(client, link)
    sign_in(client, other_parent.email)
    assert "Join the family" in client.get("/accounts/signup/").text
    client.post("/accounts/signup/")
    assert list(children_of(other_parent)) == [child, other_child]
    assert list(children_of(parent)) == [child]


def test_only_the_family_cancels_its_link(client, link, parent, other_parent):
    cancel = f"/family/invitations/{Invitation.objects.get().pk}/cancel/"
    adult_client(other_parent).post(cancel)
    assert open_link(client, link).status_code == 200
    adult_client(parent).post(cancel)
    assert open_link(client, link).status_code == 410


def test_the_host_removes_a_guest_but_not_the_other_way_round(parent, other_parent, child):
    family_of(parent).adults.add(other_parent)
    guest = adult_client(other_parent)
    guest.post("/family/invite/")
    assert guest.post(f"/family/adults/{parent.pk}/remove/").status_code == 404
    adult_client(parent).post(f"/family/adults/{other_parent.pk}/remove/")
    assert list(children_of(other_parent)) == []
    assert not Invitation.objects.exists()


def test_the_time_zone_must_be_a_real_one(parent):
    client = adult_client(parent)
    client.post("/family/settings/", {"time_zone": "Europe/London"})
    assert client.post("/family/settings/", {"time_zone": "Moon/Base"}).context["form"].errors
    assert family_of(parent).time_zone == "Europe/London"
