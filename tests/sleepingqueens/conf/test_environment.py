import re
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sleepingqueens.conf import environment, secret_key


@pytest.mark.parametrize(("value", "meaning"), [("", False), ("0", False), (" True ", True)])
def test_flags_are_off_unless_switched_on(monkeypatch, value, meaning):
    monkeypatch.setenv("FLAG", value)
    assert environment.flag("FLAG") is meaning


def test_hosts_are_separated_by_commas_or_spaces(monkeypatch):
    monkeypatch.setenv("HOSTS", "Maths.example.org, .school.test [::1]")
    assert environment.hosts("HOSTS") == ["maths.example.org", ".school.test", "[::1]"]


@pytest.mark.parametrize("value", ["https://example.org", "example.org:8000", "*.example.org"])
def test_a_host_that_could_never_match_is_refused(monkeypatch, value):
    monkeypatch.setenv("HOSTS", value)
    with pytest.raises(ImproperlyConfigured, match=re.escape(value)):
        environment.hosts("HOSTS")


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://a:hunter2@db/site", "postgres://a:hunter2@db:port/site"]
)
def test_a_bad_database_url_is_refused_without_repeating_it(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must") as refusal:
        environment.database(Path())
    assert "hunter2" not in str(refusal.value)


def test_proxies_are_given_to_uvicorn_in_a_form_that_it_matches(monkeypatch):
    monkeypatch.setenv("PROXIES", "192.0.2.5/24 ::1,198.51.100.7")
    trusted = ProxyHeadersMiddleware(None, environment.networks("PROXIES")).trusted_hosts
    peers = ["192.0.2.9", "::1", "198.51.100.7", "198.51.100.8"]
    assert [peer in trusted for peer in peers] == [True, True, True, False]


@pytest.mark.parametrize("value", ["nginx", "192.0.2.5:443", "192.0.2.300"])
def test_a_proxy_that_could_never_match_is_refused(monkeypatch, value):
    monkeypatch.setenv("PROXIES", value)
    with pytest.raises(ImproperlyConfigured, match=re.escape(value)):
        environment.networks("PROXIES")


@pytest.mark.parametrize(("query", "seconds"), [("", 10), ("?connect_timeout=3", 3)])
def test_postgresql_is_not_waited_for_long(monkeypatch, query, seconds):
    monkeypatch.setenv("DATABASE_URL", f"postgres://a:b@localhost/site{query}")
    assert environment.database(Path())["OPTIONS"]["connect_timeout"] == seconds


def test_an_emptied_key_file_is_refused_rather_than_replaced(monkeypatch, tmp_path):
    monkeypatch.delenv(secret_key.VARIABLE)
    (tmp_path / "secret_key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret_key must hold"):
        secret_key.find(tmp_path)
