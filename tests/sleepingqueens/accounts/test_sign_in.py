import threading

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, check_password, make_password
from django.db import connection
from django.test import Client

from sleepingqueens.accounts import settings as real
from sleepingqueens.accounts.visitor import Visitor
from tests.cast import adult_client, child_client

from .steps import PASSWORD, give_password, sign_in, visitor


@pytest.fixture(autouse=True)
def _password(parent):
    give_password(parent)


def test_an_adult_signs_in_by_email_in_any_case(client, parent):
    assert sign_in(client, "Parent@Example.org").url == "/family/"
    assert visitor(client).adult_id == parent.pk


def test_a_wrong_password_is_refused(client, parent):
    assert "do not match" in sign_in(client, parent.email, "wrong").text
    assert visitor(client) == Visitor()


def test_a_deactivated_adult_is_refused(client, parent):
    parent.is_active = False
    parent.save()
    assert "switched off" in sign_in(client, parent.email, follow=True).text
    assert visitor(client) == Visitor()


def test_signing_in_ends_the_child_session(parent, child):
    client = child_client(child)
    sign_in(client, parent.email)
    assert visitor(client) == Visitor(adult_id=parent.pk)


def test_guessing_locks_that_account_under_every_host_name(client, parent, settings):
    settings.CACHES = real.CACHES
    for _ in range(10):
        sign_in(client, parent.email, "wrong")
    assert "Too many" in sign_in(Client(), parent.email, HTTP_HOST="localhost:8000").text
    with connection.cursor() as cursor:
        cursor.execute("select count(*) from shared_cache")
        assert cursor.fetchone() == (2,), "One count for the account, and one for the address"


def test_a_school_behind_one_address_is_not_locked_out(client, parent):
    for number in range(40):
        sign_in(client, f"teacher{number}@example.org", "mistyped")
    assert sign_in(client, parent.email).url == "/family/"


def test_signing_out_takes_a_post(parent, child):
    for client in (adult_client(parent), child_client(child)):
        client.get("/accounts/logout/")
        assert visitor(client) != Visitor()
        client.post("/accounts/logout/")
        assert visitor(client) == Visitor()


def test_passwords_are_hashed_by_argon2id_on_their_own_thread(settings, monkeypatch):
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS
    threads, load = set(), Argon2PasswordHasher._load_library

    def watched_load(hasher):
        threads.add(threading.current_thread().name)
        return load(hasher)

    monkeypatch.setattr(Argon2PasswordHasher, "_load_library", watched_load)
    hashed = make_password(PASSWORD)
    assert threads == {"passwords_0"}
    assert hashed.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert check_password(PASSWORD, hashed)
    assert not check_password("wrong", hashed)
