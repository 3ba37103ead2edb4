import pytest
from django.test import Client
from django.utils import timezone

from sleepingqueens.accounts import invitations, membership
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.accounts.models import Adult, Invitation
from tests.cast import adult_client

from .steps import PASSWORD, open_link, sign_up, visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def invitation(admin):
    return adult_client(admin).post("/site/", {"note": "Oak class"}).context["link"]


def test_the_set_up_link_makes_the_admin_and_signs_them_in(client):
    open_link(client, setup_path())
    assert sign_up(client, "First@Example.org", time_zone="Asia/Tokyo").url == "/family/"
    adult = Adult.objects.get()
    assert (adult.email, adult.is_admin) == ("first@example.org", True)
    assert adult.families.get().time_zone == "Asia/Tokyo"
    assert visitor(client).adult_id == adult.pk
    assert setup_path() is None


def test_every_set_up_link_works_until_one_is_used(client):
    older, newer = setup_path(), setup_path()
    late = Client()
    open_link(late, newer)
    open_link(client, older)
    sign_up(client)
    assert sign_up(late, "late@example.org").status_code == 403
    assert open_link(Client(), newer).status_code == 410
    assert Adult.objects.count() == 1


def test_a_links_secret_is_in_the_fragment_and_not_in_the_database():
    path, secret = setup_path().split("#")
    assert path == "/link/"
    assert secret not in str(list(Invitation.objects.values()))


def test_nobody_signs_up_without_a_link(client):
    assert "set-up link" in client.get("/accounts/signup/").text
    assert sign_up(client).status_code == 403
    assert not Adult.objects.exists()


def test_an_invitation_makes_one_ordinary_adult(client, invitation):
    open_link(client, invitation)
    sign_up(client, time_zone="../nowhere")
    adult = Adult.objects.get(email="new@example.org")
    assert not adult.is_admin
    assert adult.families.get().time_zone == "UTC"
    assert open_link(Client(), invitation).status_code == 410


def test_of_two_people_racing_with_one_link_only_one_gets_in(invitation):
    link = invitations.find(invitation)
    membership.create_adult("one@example.org", PASSWORD, "UTC", link)
    with pytest.raises(membership.LinkSpent):
        membership.create_adult("two@example.org", PASSWORD, "UTC", link)
    assert not Adult.objects.filter(email="two@example.org").exists()


def test_an_expired_invitation_is_refused(client, invitation):
    Invitation.objects.update(expires_at=timezone.now())
    assert open_link(client, invitation).status_code == 410


def test_a_cancelled_invitation_is_refused_even_once_opened(client, admin, invitation):
    open_link(client, invitation)
    adult_client(admin).post(f"/site/invitations/{Invitation.objects.get().pk}/cancel/")
    assert sign_up(client).status_code == 403


def test_trying_your_own_invitation_does_not_spend_it(admin, invitation):
    assert "still unused" in open_link(adult_client(admin), invitation).text
    assert invitations.find(invitation)


@pytest.mark.parametrize("junk", ["", "#", "/link/#abc", "\0", "é" * 5000])
def test_a_mangled_link_gets_an_explanation(client, invitation, junk):
    assert open_link(client, junk).status_code == 410


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"password": "x7!"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"email": "nobody"}, "valid email"),
        ({"email": "ADMIN@example.org"}, "already has an account"),
    ],
)
def test_a_refused_form_says_why_and_keeps_the_link(client, invitation, fields, reason):
    open_link(client, invitation)
    assert reason in sign_up(client, **fields).text
    assert sign_up(client).url == "/family/"


def test_the_admin_opens_and_closes_sign_up(client, admin):
    adult_client(admin).post("/site/sign-up/", {"open": ""})
    assert sign_up(client).url == "/family/"
    assert not Adult.objects.get(email="new@example.org").is_admin
    adult_client(admin).post("/site/sign-up/")
    assert sign_up(Client(), "later@example.org").status_code == 403


def test_only_the_admin_reaches_the_admin_pages(parent, admin, invitation):
    client = adult_client(parent)
    cancel = f"invitations/{Invitation.objects.get().pk}/cancel/"
    for path in ["", "sign-up/", cancel, f"adults/{admin.pk}/reset/"]:
        assert client.post(f"/site/{path}").status_code == 404
