import gzip
import logging
import re

import pytest
from django.core.exceptions import PermissionDenied
from django.db import OperationalError, connection
from django.templatetags.static import static
from django.test import Client
from django.urls import path

from sleepingqueens import urls
from sleepingqueens.conf.logs import HideAddresses
from sleepingqueens.web.static_files import current_hash
from tests.markup import tight

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def fail(request, error, token):
    raise error


urlpatterns = [
    path("broken/<token>/", fail, {"error": RuntimeError}),
    path("locked/<token>/", fail, {"error": PermissionDenied}),
    *urls.urlpatterns,
]
handler400, handler403 = urls.handler400, urls.handler403
handler404, handler500 = urls.handler404, urls.handler500


@pytest.mark.parametrize(
    ("method", "address", "host", "status", "heading"),
    [
        ("GET", "/healthz", "elsewhere.example", 400, "That did not come through"),
        ("GET", "/locked/x/", "localhost", 403, "This door is locked"),
        ("POST", "/locked/x/", "localhost", 403, "That page fell asleep"),
        ("GET", "/no-such-page/", "localhost", 404, "Nobody is sleeping here"),
        ("GET", "/broken/x/", "localhost", 500, "Something went wrong"),
    ],
)
def test_errors_are_pages_of_the_site_that_need_no_database(
    method, address, host, status, heading, django_assert_num_queries
):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    with django_assert_num_queries(0):
        response = client.generic(method, address, headers={"Host": host})
    assert response.status_code == status
    assert f"<h1>{heading}</h1>" in tight(response.text)
    assert response["Cache-Control"] == "no-store"


def test_a_failure_is_logged_by_route_with_its_traceback(caplog):
    Client(raise_request_exception=False).get("/broken/hunter2/")
    (record,) = caplog.records
    HideAddresses().filter(record)
    line = logging.Formatter().format(record)
    assert line.startswith("GET /broken/<token>/ 500\nTraceback")
    assert "hunter2" not in line


def test_pages_are_never_stored_and_differ_from_their_fragments(client):
    response = client.get("/healthz")
    assert response["Cache-Control"] == "no-store"
    assert "HX-Request" in response["Vary"]
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_page_links_only_to_files_that_a_browser_may_keep(client):
    linked = set(re.findall(r'"(/static/[^"#]+)', client.get("/privacy/").text))
    assert len(linked) > 3
    for address in linked:
        response = client.get(address)
        assert (response.status_code, "immutable" in response["Cache-Control"]) == (200, True)


def test_a_changed_file_changes_every_address(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    hashes = []
    for text in "one", "two", "one":
        (tmp_path / "a.js").write_text(text)
        hashes.append(current_hash.__wrapped__())
    assert hashes[0] == hashes[2] != hashes[1]


def test_an_older_hash_and_a_missing_file_are_not_kept(client):
    older = client.get("/static/0123456789ab/css/base.css")
    assert (older.status_code, older["Cache-Control"]) == (200, "max-age=0, public")
    missing = client.get(static("css/none.css"))
    assert (missing.status_code, missing["Cache-Control"]) == (404, "no-store")


def test_static_files_without_a_hash_are_checked_each_time_and_sent_once(client):
    headers = {"Accept-Encoding": "gzip"}
    first = client.get("/static/css/base.css", headers=headers)
    assert b"font-face" in gzip.decompress(first.getvalue())
    again = client.get("/static/css/base.css", headers=headers | {"If-None-Match": first["ETag"]})
    assert "max-age=0" in first["Cache-Control"]
    assert again.status_code == 304


@pytest.mark.parametrize(
    ("accepted", "encoding"), [("br, gzip;q=0.5", "gzip"), ("", None), ("gzip;q=0, br", None)]
)
def test_static_files_are_compressed_for_whoever_accepts_it(client, accepted, encoding):
    response = client.get("/static/art/cards.svg", headers={"Accept-Encoding": accepted})
    body = response.getvalue()
    assert response.get("Content-Encoding") == encoding
    assert b"<svg" in (gzip.decompress(body) if encoding else body)
    assert int(response["Content-Length"]) == len(body)
    assert (response["Content-Type"], response["Vary"]) == ("image/svg+xml", "Accept-Encoding")


def test_the_health_check_fails_with_the_database(client):
    def unavailable(*query):
        raise OperationalError

    with connection.execute_wrapper(unavailable):
        assert client.get("/healthz").status_code == 503
