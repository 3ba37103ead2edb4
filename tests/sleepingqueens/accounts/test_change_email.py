import pytest
import time_machine
from django.test import Client

from tests.route_world import signed_in

PASSWORD = "only for tests"


@pytest.fixture
def change(parent):
    client = signed_in(parent)
    return lambda email, password=PASSWORD: client.post(
        "/accounts/email/", {"email": email, "password": password}, follow=True
    )


def signs_in(email):
    form = {"login": email, "password": PASSWORD}
    return Client().post("/accounts/login/", form).status_code == 302


def test_the_new_address_signs_in_and_the_old_does_not(change):
    assert "Signed in as new@example.org" in change("New@Example.org").text
    assert signs_in("new@example.org")
    assert not signs_in("parent@example.org")


@pytest.mark.parametrize(
    ("email", "password", "words"),
    [
        ("new@example.org", "a guess", "That is not your password."),
        ("Other.Parent@example.org", PASSWORD, "Another account has that address."),
        ("nonsense", PASSWORD, "valid email address"),
    ],
)
def test_a_refusal_changes_nothing(change, other_parent, email, password, words):
    assert words in change(email, password).text
    assert signs_in("parent@example.org")


@time_machine.travel("2026-03-09 09:00Z", tick=False)
def test_it_is_no_place_to_guess_a_password(change):
    assert [change("a@example.org", "a guess").status_code for _ in range(11)][-2:] == [200, 429]
