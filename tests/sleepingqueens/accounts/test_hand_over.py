import pytest
from django.contrib.sessions.models import Session

from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub
from tests.cast import adult_client, child_client

from .steps import visitor


def hand_over(client, *children):
    return client.post("/hand-over/", {"child": [child.pk for child in children]})


def test_handing_over_ends_the_adults_session_and_streams(parent, child, sibling, monkeypatch):
    closed = []
    monkeypatch.setattr(hub, "close_session", closed.append)
    client = adult_client(parent)
    old_key = client.session.session_key
    assert hand_over(client, child, sibling).url == "/who/"
    assert visitor(client) == Visitor(child_ids=(child.pk, sibling.pk))
    assert closed == [old_key]
    assert not Session.objects.filter(pk=old_key).exists()


def test_a_single_child_goes_straight_to_play(parent, child, sibling):
    client = adult_client(parent)
    assert hand_over(client, child).url == "/play/"
    assert visitor(client) == Visitor(child_ids=(child.pk,), playing_ids=(child.pk,))


def test_choosing_nobody_keeps_the_adult_signed_in(parent, child):
    client = adult_client(parent)
    assert "at least one child" in client.post("/hand-over/", follow=True).text
    assert visitor(client).adult_id == parent.pk


def test_somebody_elses_child_is_not_found(parent, child, other_child):
    client = adult_client(parent)
    assert hand_over(client, child, other_child).status_code == 404
    assert client.post("/hand-over/", {"child": "junk"}).status_code == 404


def test_siblings_switch_with_no_password(child, sibling):
    client = child_client(child, sibling, playing=[child])
    assert client.post("/who/", {"child": sibling.pk}).url == "/play/"
    assert visitor(client).playing_ids == (sibling.pk,)


def test_a_child_cannot_become_a_sibling_who_was_left_out(child, sibling):
    client = child_client(child)
    page = client.get("/who/").text
    assert "Ada" in page
    assert "Ben" not in page
    assert client.post("/who/", {"child": sibling.pk}).status_code == 404


def test_nobody_to_choose_from_leads_home(client, parent):
    assert client.get("/who/").url == "/"
    assert adult_client(parent).get("/who/").url == "/family/"


@pytest.mark.parametrize(
    "path",
    [
        "/family/",
        "/family/settings/",
        "/family/invite/",
        "/site/",
        "/hand-over/",
        "/children/new/",
        "/children/{}/edit/",
        "/children/{}/remove/",
        "/children/{}/history/",
        "/accounts/password/change/",
    ],
)
def test_after_handing_over_adult_pages_ask_for_a_password(parent, child, path):
    client = adult_client(parent)
    hand_over(client, child)
    assert client.post(path.format(child.pk)).url.startswith("/accounts/login/")
