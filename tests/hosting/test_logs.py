import io
import logging

import pytest
from django.db import IntegrityError
from django.test import Client
from django.urls import path

from sleepingqueens import urls

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def fail(request, token):
    try:
        int(request.POST["name"])
    except ValueError as error:
        raise IntegrityError(f"Key ({token}) already exists") from error


urlpatterns = [path("broken/<token>/", fail), *urls.urlpatterns]
handler500 = urls.handler500


@pytest.fixture
def log(settings, monkeypatch):
    """What the site's own handler writes."""
    settings.ACCESS_LOG = True
    (handler,) = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    monkeypatch.setattr(handler, "stream", io.StringIO())
    return handler.stream


def test_a_failure_is_logged_with_its_causes_but_not_the_text_they_quote(log):
    client = Client(raise_request_exception=False)
    assert client.post("/broken/hunter2/?who=Quillon", {"name": "Quillon"}).status_code == 500
    text = log.getvalue()
    assert "sleepingqueens.access: POST /broken/<token>/ 500" in text
    assert "in fail\n" in text
    assert "ValueError\nwhich led to\n" in text
    assert "django.db.utils.IntegrityError\n" in text
    assert "Quillon" not in text
    assert "hunter2" not in text


def test_a_refused_request_is_logged_without_what_it_held(log):
    fields = "&".join(["name=Quillon"] * 20_000)
    client = Client()
    assert client.get(f"/join/Quillon/?{fields}").status_code in (400, 404)
    client.post("/join/?Quillon", fields, "application/x-www-form-urlencoded")
    assert "TooManyFieldsSent: POST /join/ 400" in log.getvalue()
    assert "Quillon" not in log.getvalue()


def test_a_system_error_keeps_the_systems_words_but_not_the_files_name(log, tmp_path):
    file = tmp_path / "Quillon.csv"
    try:
        file.read_text()
    except OSError:
        logging.getLogger("sleepingqueens").exception("A chore failed")
    assert log.getvalue().endswith("FileNotFoundError: No such file or directory\n")
    assert "Quillon" not in log.getvalue()
