"""A school and its families, who do everything through the site's own pages."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace

from django.db import transaction
from django.test import Client
from django.urls import reverse

from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.accounts.visitor import visitor_of
from tests.cast import adult_client
from tests.games.classroom.room import card_token

PASSWORD = "only for tests"


@dataclass
class Tablet:
    browser: Client
    # Who handed it over. None for one that children signed in to with their cards.
    granted_by: int | None = None

    @property
    def visitor(self):
        return visitor_of(self.browser.session)


@dataclass
class Town:
    tablets: list[Tablet] = field(default_factory=list)
    # What the last step was told, each with whom and what that step was about.
    said: list[tuple[str, SimpleNamespace]] = field(default_factory=list)
    # The id of each duplicate, and of the child it became.
    merged: dict = field(default_factory=dict)
    _browsers: dict = field(default_factory=dict)

    def browser(self, adult):
        if adult.pk not in self._browsers:
            self._browsers[adult.pk] = adult_client(adult)
        return self._browsers[adult.pk]

    def page(self, adult, route, *arguments, **query):
        page = self.browser(adult).get(reverse(route, args=arguments, query=query))
        assert page.status_code == 200, f"{route} for {adult}: {page.status_code}"
        return page

    def post(self, adult, url, form=None, /, **about):
        """Sends a form, follows it, and notes the messages on the page where it ends."""
        page = self.browser(adult).post(url, form or {}, follow=True)
        assert page.status_code == 200, f"{url} for {adult}: {page.status_code}"
        subject = SimpleNamespace(asker=adult, page=page, **about)
        self.said += [(str(each), subject) for each in page.context["messages"]]
        return page

    def hand_over(self, adult, children):
        browser = adult_client(adult)
        browser.post(reverse("hand_over"), {"child": [child.pk for child in children]})
        browser.post(reverse("who"), {"child": children[0].pk})
        return Tablet(browser, adult.pk)

    def scan_cards(self, children):
        browser = Client()
        for child in children:
            reply = browser.post(reverse("scan_card"), {"link": card_token(child)})
            if reply.get("Location") == reverse("together"):
                browser.post(reply.url, {"together": ""})
        return Tablet(browser)


def adults():
    return list(Adult.objects.filter(is_admin=False).order_by("pk"))


def classes(**which):
    return list(Classroom.objects.filter(**which).order_by("pk"))


def in_order(children):
    return list(children.order_by("created_at"))


def teacher_of(classroom):
    return classroom.teachers.order_by("pk").first()


def afresh(child):
    return Child.objects.filter(pk=child.pk).first()


@contextmanager
def undone():
    """For trying something to see whether it can be done."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
