from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from sleepingqueens.accounts.invitations import issue_reset
from tests.cast import adult_client

from .steps import PASSWORD, give_password, open_link, sign_in, sign_up, visitor

NEW = "a wholly new phrase"


def reset(client, link):
    open_link(client, link)
    return client.post("/accounts/password/new/", {"password": NEW})


@pytest.fixture
def reset_password(db, settings, tmp_path):
    settings.DATA_DIR = tmp_path

    def run(*arguments):
        printed = StringIO()
        call_command("reset_password", *arguments, stdout=printed)
        return printed.getvalue()

    return run


def test_the_admins_link_sets_a_password_once_and_ends_other_sessions(client, admin, parent):
    elsewhere, admins = adult_client(parent), adult_client(admin)
    link = admins.post(f"/site/adults/{parent.pk}/reset/").context["link"]
    assert reset(client, link).url == "/family/"
    assert visitor(client).adult_id == parent.pk
    assert visitor(elsewhere).adult_id is None
    assert visitor(admins).adult_id == admin.pk
    assert sign_in(Client(), parent.email, NEW).url == "/family/"
    assert reset(Client(), link).status_code == 410


def test_the_command_prints_a_working_link(client, parent, reset_password):
    link = reset_password("PARENT@example.org", "--url", "http://localhost:9000/")
    assert link.startswith("http://localhost:9000/link/#")
    assert reset(client, link).url == "/family/"


def test_the_command_links_to_the_public_address(parent, reset_password, settings):
    settings.PUBLIC_URL = "https://maths.example.org"
    assert reset_password(parent.email).startswith("https://maths.example.org/link/#")


def test_the_command_names_an_unknown_address(reset_password):
    with pytest.raises(CommandError, match=r"nobody@example\.org"):
        reset_password("nobody@example.org")


def test_a_new_link_cancels_the_last(client, parent):
    first = issue_reset(parent)
    issue_reset(parent)
    assert reset(client, first).status_code == 410


def test_a_reset_link_makes_no_account(client, parent):
    open_link(client, issue_reset(parent))
    assert sign_up(client).status_code == 403


def test_a_reset_lifts_the_lock_from_wrong_guesses(client, parent):
    for _ in range(10):
        sign_in(client, parent.email, "wrong")
    reset(client, issue_reset(parent))
    assert sign_in(Client(), parent.email, NEW).url == "/family/"


def test_changing_a_password_needs_the_old_one_and_keeps_only_this_session(parent):
    give_password(parent)
    here, elsewhere = adult_client(parent), adult_client(parent)
    path, new = "/accounts/password/change/", {"password1": NEW, "password2": NEW}
    assert here.post(path, {"oldpassword": "wrong", **new}).context["form"].errors
    assert "is saved" in here.post(path, {"oldpassword": PASSWORD, **new}, follow=True).text
    assert (visitor(here).adult_id, visitor(elsewhere).adult_id) == (parent.pk, None)
