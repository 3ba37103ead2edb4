"""A form arrives twice. The browser tests do the tapping; these try the edges."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.utils import timezone

from lessons.decks.models import OwnDeck
from sleepingqueens.accounts.models import Child, Invitation
from sleepingqueens.resends import ledger, middleware
from sleepingqueens.resends.models import SentForm
from tests.cast import adult_client
from tests.factories import AdultFactory
from tests.sleepingqueens.accounts.steps import PASSWORD, give_password, visitor

DECK = {"title": "Quiz", "listing": "Which is a river? | Nile | Alps", "save": ""}
ERASE = {"erase": ""}
DEV = {"display_name": "Devika", "school_year": "0", "avatar": "owl"}


class Browser(Client):
    """Has CSRF checked, and sends forms as a page does."""

    def __init__(self, adult=None):
        super().__init__(enforce_csrf_checks=True)
        if adult:
            self.force_login(adult)
        self.cookies[settings.CSRF_COOKIE_NAME] = self.token = secrets.token_hex(16)
        self.form_id = secrets.token_hex(16)

    def send(self, path, fields=(), **options):
        fields = {"csrfmiddlewaretoken": self.token, "sent_as": self.form_id, **dict(fields)}
        return self.post(path, fields, **options)

    def lose_reply(self, path, fields=()):
        cookies = deepcopy(self.cookies)
        response = self.send(path, fields)
        self.cookies = cookies
        return response


@pytest.mark.parametrize("first", [Browser.send, Browser.lose_reply])
def test_a_hand_over_ends_with_the_child_signed_in(parent, child, first):
    browser = Browser(parent)
    first(browser, "/hand-over/", {"child": child.pk})

    assert browser.send("/hand-over/", {"child": child.pk})["Location"] == "/play/"
    assert visitor(browser).playing_ids == (child.pk,)


def test_another_browser_is_not_given_the_sign_in(parent):
    give_password(parent)
    own, other, form = Browser(), Browser(), {"login": parent.email, "password": PASSWORD}
    own.send("/accounts/login/", form)
    other.token, other.form_id = own.token, own.form_id

    assert other.send("/accounts/login/", form).status_code == 403
    other.cookies.clear()
    assert other.send("/accounts/login/", form).status_code == 403
    assert (visitor(own).adult_id, visitor(other).adult_id) == (parent.pk, None)


def test_nothing_typed_or_told_is_kept(parent):
    browser = Browser(parent)
    browser.send("/children/new/", DEV)
    erased = browser.send(f"/children/{Child.objects.get().pk}/remove/", ERASE)
    told = erased.cookies["messages"].value

    kept = str(list(SentForm.objects.values()))
    assert SentForm.objects.count() == 2
    assert not [each for each in ("Devika", told, browser.form_id) if each in kept]


@pytest.mark.parametrize(
    ("first", "told"), [(Browser.send, "record is erased"), (Browser.lose_reply, "counted once")]
)
def test_the_adult_is_told_once(parent, child, first, told):
    browser = Browser(parent)
    first(browser, f"/children/{child.pk}/remove/", ERASE)

    page = browser.get(browser.send(f"/children/{child.pk}/remove/", ERASE)["Location"])

    assert [told in str(message) for message in page.context["messages"]] == [True]


def test_a_refusal_is_told_again_in_its_own_words(parent, child):
    browser = Browser(parent)
    browser.lose_reply("/hand-over/")

    assert "Choose at least one child" in browser.send("/hand-over/", follow=True).text


def test_other_words_or_another_file_make_another_form(parent):
    browser = Browser(parent)
    for title, answer in ("A", b"Nile"), ("A", b"Nile"), ("B", b"Nile"), ("B", b"Thames"):
        file = SimpleUploadedFile("deck.csv", b"Which is a river?,%b,Alps" % answer)
        assert answer in browser.send("/decks/new/", {"title": title, "file": file}).content

    assert SentForm.objects.count() == 3


@pytest.mark.parametrize("fields", [{}, {"sent_as": "1"}])
def test_a_form_without_an_id_acts_each_time(parent, fields):
    client = adult_client(parent)
    for _ in range(2):
        client.post("/family/invite/", urlencode(fields), "application/x-www-form-urlencoded")

    assert (Invitation.objects.count(), SentForm.objects.count()) == (2, 0)


def test_an_invitation_is_shown_again_unless_it_was_cancelled(db):
    browser = Browser(AdultFactory(is_admin=True))
    link = browser.lose_reply("/site/").context["link"]

    assert browser.send("/site/").context["link"] == link
    Invitation.objects.get().delete()
    assert browser.send("/site/").context["link"] != link


def test_a_copy_waits_for_the_first_to_be_answered(transactional_db, parent, monkeypatch):
    first, waiting = Browser(parent), threading.Event()
    second = Browser(parent)
    second.cookies = deepcopy(first.cookies)
    second.token, second.form_id = first.token, first.form_id
    redirect_in = middleware.redirect_in
    monkeypatch.setattr(ledger, "sleep", lambda _seconds: waiting.set())
    monkeypatch.setattr(middleware, "redirect_in", lambda *a: waiting.wait(20) and redirect_in(*a))

    def send(browser):
        try:
            return browser.send("/decks/new/", DECK).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(send, [first, second])) == [302, 302]
    assert OwnDeck.objects.count() == 1


def test_a_form_that_a_stopped_server_left_is_answered(parent):
    browser = Browser(parent)
    browser.send("/decks/new/", DECK)
    OwnDeck.objects.all().delete()
    SentForm.objects.update(redirect=None, busy_until=timezone.now())

    assert browser.send("/decks/new/", DECK).status_code == 302
    assert OwnDeck.objects.count() == 1


def test_forms_are_forgotten_by_age_and_by_number(parent, monkeypatch):
    monkeypatch.setattr(ledger, "MOST_REMEMBERED", 2)
    for _ in range(3):
        Browser(parent).send("/hand-over/")
    assert SentForm.objects.count() == 2

    SentForm.objects.update(at=timezone.now() - ledger.REMEMBERED)
    ledger.clear_expired()

    assert not SentForm.objects.exists()
