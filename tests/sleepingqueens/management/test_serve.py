import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
import segno
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connections
from ifaddr import IP, Adapter

from sleepingqueens.management.commands.serve import Command
from sleepingqueens.web import network
from tests.serving import COMMAND, ServeProcess


@pytest.fixture
def site(tmp_path):
    return ServeProcess(
        tmp_path / "log", SLEEPINGQUEENS_DATA_DIR=tmp_path / "data", SLEEPINGQUEENS_ACCESS_LOG=1
    )


def get(url):
    return httpx.get(url, trust_env=False, timeout=30)


def test_the_first_start_sets_up_and_the_second_keeps_it(site, tmp_path):
    key_file = tmp_path / "data" / "secret_key"
    with site:
        assert get(f"{site.url}/healthz").text == "ok\n"
        assert get(re.search(r"first adult.*(http\S+)", site.log)[1]).status_code == 200
        assert "DEBUG" not in get(f"{site.url}/no-such-page/").text
        key = key_file.read_text()
        site.restart()
        assert get(f"{site.url}/healthz").status_code == 200

    assert key_file.read_text() == key
    assert site.log.count("Setting up") == 1
    assert "Traceback" not in site.log
    assert not list(tmp_path.glob("data/backups/before-*"))
    if os.name == "posix":
        assert site.process.returncode == 0
        assert key_file.stat().st_mode & 0o777 == 0o600
        assert key_file.parent.stat().st_mode & 0o777 == 0o700


def test_the_database_is_backed_up_before_an_upgrade(site, tmp_path):
    def apps_in(file):
        with closing(sqlite3.connect(file)) as database:
            return {app for (app,) in database.execute("SELECT app FROM django_migrations")}

    subprocess.run([*COMMAND, "migrate", "sessions", "-v0"], env=site.environment, check=True)
    with site:
        (backup,) = tmp_path.glob("data/backups/before-*.sqlite3")
    assert str(backup) in site.log
    assert apps_in(backup) == {"sessions"}
    assert "accounts" in apps_in(tmp_path / "data" / "db.sqlite3")


def test_a_service_managers_stop_is_clean_and_leaves_everything_in_the_one_file(site, tmp_path):
    site.start()
    site.process.terminate()
    assert site.process.wait(30) == 0
    shutil.copy(tmp_path / "data" / "db.sqlite3", tmp_path / "alone")
    with closing(sqlite3.connect(tmp_path / "alone")) as database:
        assert database.execute("SELECT count(*) FROM accounts_invitation").fetchone() == (1,)


def test_the_access_log_holds_routes_and_no_addresses(site):
    with site:
        get(f"{site.url}/healthz?token=hunter2")
        get(f"{site.url}/hunter2/")
    assert site.log.count("GET /healthz 200") == 2
    assert "GET (no route) 404" in site.log
    assert "hunter2" not in site.log


def test_the_descriptor_limit_is_raised():
    pytest.importorskip("resource")
    program = (
        "import django; django.setup();"
        "from resource import *; from sleepingqueens.server.server import raise_descriptor_limit;"
        "setrlimit(RLIMIT_NOFILE, (256, 1000)); raise_descriptor_limit();"
        "print(getrlimit(RLIMIT_NOFILE)[0])"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"1000"


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("--workers=2", "--workers must be 1: .*live updates"),
        ("--workers=0", "at least 1"),
        ("--port=70000", "0 to 65535"),
    ],
)
def test_an_impossible_option_is_refused_with_the_reason(monkeypatch, option, reason):
    monkeypatch.setattr(connections["default"], "vendor", "sqlite")
    with pytest.raises(ImproperlyConfigured, match=reason):
        call_command("serve", option)


def announce(monkeypatch, host, **interfaces):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    output = io.StringIO()
    Command(stdout=output).open_to(host, 8000)
    return output.getvalue()


@pytest.fixture
def no_hosts(db, settings):
    settings.ALLOWED_HOSTS = []


@pytest.mark.usefixtures("no_hosts")
def test_lan_allows_each_address_and_draws_the_likeliest(monkeypatch, settings):
    output = announce(
        monkeypatch,
        network.ALL_INTERFACES,
        lo="127.0.0.1",
        docker0="192.0.2.1",
        eth0=("2001:db8::1", 0, 0),
        wlan0="198.51.100.7",
    )
    code = io.StringIO()
    segno.make_qr("http://198.51.100.7:8000/").terminal(code, border=2, compact=True)

    assert settings.ALLOWED_HOSTS == ["127.0.0.1", "198.51.100.7", "192.0.2.1"]
    assert "http://192.0.2.1:8000/" in output
    assert code.getvalue() in output


@pytest.mark.usefixtures("no_hosts")
def test_lan_says_when_there_is_no_network(monkeypatch):
    assert "no network" in announce(monkeypatch, network.ALL_INTERFACES, lo="127.0.0.1")


@pytest.mark.usefixtures("no_hosts")
def test_without_lan_no_other_address_is_allowed(monkeypatch, settings):
    assert "--lan" in announce(monkeypatch, "127.0.0.1", wlan0="198.51.100.7")
    assert settings.ALLOWED_HOSTS == ["127.0.0.1"]


@pytest.mark.usefixtures("no_hosts")
def test_https_mode_offers_other_devices_no_plain_address(monkeypatch, settings):
    settings.HTTPS = True
    output = announce(monkeypatch, network.ALL_INTERFACES, eth0="198.51.100.7")
    assert "198.51.100.7" not in output
    assert "Set SLEEPINGQUEENS_PUBLIC_URL" in output
