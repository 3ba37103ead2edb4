"""Requests to every route as somebody who may use it. Whatever they change is rolled back."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.db import transaction
from django.http import QueryDict
from django.test import TestCase
from django.urls import URLResolver, get_resolver, reverse

FORM = "application/x-www-form-urlencoded"


@dataclass
class Visit:
    who: str
    method: str
    url: str
    fields: dict = field(default_factory=dict)


def routes(patterns=None, inherited=()):
    """Each route's name and the names of its parameters."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        parameters = (*inherited, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, parameters)
        else:
            yield each.name, parameters


def address(world, name, parameters):
    return reverse(name, kwargs={each: world.argument(name, each) for each in parameters})


def send(world, visit, fields=None, **headers):
    client = world.clients[visit.who]
    client.raise_request_exception = False
    text = urlencode(visit.fields if fields is None else fields, doseq=True)
    url, body = visit.url, text
    if visit.method == "GET":
        url, body = f"{url.partition('?')[0]}?{text}", ""
    headers = {"HTTP_COOKIE": world.cookies[visit.who], "content_type": FORM} | headers
    with transaction.atomic():
        with TestCase.captureOnCommitCallbacks(execute=True):
            response = client.generic(visit.method, url, body, **headers)
            response.body = response.getvalue()
        transaction.set_rollback(True)
    return response


@contextmanager
def fields_read(monkeypatch):
    """(id of the QueryDict, name) for each field that a view looks for, even one on no page."""
    names = set()

    def noting(method):
        def noted(self, key, *rest, **options):
            names.add((id(self), key))
            return method(self, key, *rest, **options)

        return noted

    with monkeypatch.context() as patch:
        for name in ("__getitem__", "__contains__", "getlist"):
            patch.setattr(QueryDict, name, noting(getattr(QueryDict, name)), raising=False)
        yield names
