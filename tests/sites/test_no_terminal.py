"""What a parent does without a terminal, on a real server."""

import os
import re
import shlex
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath

import httpx
import pytest

from sleepingqueens.management import launchers
from tests.serving import COMMAND, ServeProcess, clean_environment, wait_until

PASSWORD, OTHER = "plum-tree-orchard", "127.0.0.2"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs a second loopback address")


@contextmanager
def first_admin(site):
    with httpx.Client(
        base_url=site.url, trust_env=False, follow_redirects=True, timeout=60
    ) as client:

        def post(path, **form):
            return client.post(
                path, data=form | {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
            )

        client.get("/link/")
        post("/link/", link=re.findall(r"first adult.*(http\S+)", site.log)[-1])
        post("/accounts/signup/", email="admin@example.org", password=PASSWORD)
        yield post


@pytest.fixture
def site(tmp_path):
    variables = {
        "DJANGO_SETTINGS_MODULE": "tests.sites.second_address",
        "SLEEPINGQUEENS_DATA_DIR": tmp_path / "data",
    }
    return ServeProcess(tmp_path / "log", **variables)


def tablet_gets_in(site):
    try:
        return (
            httpx.get(f"http://{OTHER}:{site.port}/", trust_env=False, timeout=60).status_code
            == 200
        )
    except httpx.ConnectError:
        return False


def test_the_switch_works_at_once_is_remembered_and_survives_a_taken_port(site):
    with site, first_admin(site) as post:
        assert not tablet_gets_in(site)
        with socket.create_server((OTHER, site.port)):
            refused = post("/site/tablets/", on="")
        assert f"Another program is using port {site.port}" in refused.text
        assert "Let tablets in" in refused.text

        assert f"http://{OTHER}:{site.port}/" in post("/site/tablets/", on="").text
        assert tablet_gets_in(site)
        site.restart()
        assert tablet_gets_in(site)

        site.options = ["--host", "127.0.0.1"]
        site.restart()
        assert "The way this site was started" in post("/site/tablets/", on="").text
        assert not tablet_gets_in(site)

        site.options = []
        site.restart()
        with socket.create_connection((OTHER, site.port), timeout=60) as tablet:
            tablet.sendall(f"HEAD /healthz HTTP/1.1\r\nHost: {OTHER}\r\n\r\n".encode())
            assert b" 200 " in tablet.recv(10_000)
            post("/site/tablets/")
            assert tablet.recv(10_000) == b""
        assert not tablet_gets_in(site)
    assert "Traceback" not in site.log


def test_a_downloaded_backup_is_whole_and_needs_the_password(site, tmp_path):
    with site, first_admin(site) as post:
        assert "not your password" in post("/site/backup/", password="guess").text
        (file := tmp_path / "kept.sqlite3").write_bytes(
            post("/site/backup/", password=PASSWORD).content
        )

    assert not list(tmp_path.glob("data/**/*.partial"))
    elsewhere = clean_environment(SLEEPINGQUEENS_DATA_DIR=tmp_path / "other")
    subprocess.run([*COMMAND, "restore", file], env=elsewhere, check=True, capture_output=True)
    with closing(sqlite3.connect(tmp_path / "other" / "db.sqlite3")) as restored:
        assert restored.execute("SELECT email FROM accounts_adult").fetchall() == [
            ("admin@example.org",)
        ]


def test_a_launcher_starts_the_site_and_a_second_click_opens_it(tmp_path):
    opened, browser, data = tmp_path / "opened", tmp_path / "browser", tmp_path / "Ana's $data 100%"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o700)
    made = [*COMMAND, "shortcut", "--folder", tmp_path, "--port", "0"]
    subprocess.run(made, env=clean_environment(SLEEPINGQUEENS_DATA_DIR=data), check=True)
    line = re.search(r"Exec=(.*)", (tmp_path / "sleepingqueens.desktop").read_text())[1]
    click = shlex.split(line.replace("\\\\", "\\").replace("%%", "%").replace("\\$", "$"))
    how = {"env": clean_environment(BROWSER=browser), "cwd": tmp_path, "stdin": subprocess.DEVNULL}

    first = subprocess.Popen(click, start_new_session=True, **how)
    try:
        wait_until((data / "opening").exists)
        subprocess.run(click, check=True, timeout=300, **how)
        wait_until(lambda: opened.exists() and len(opened.read_text().split()) == 2)
        addresses = opened.read_text().split()
        assert all("/link/#" in each for each in addresses)
        assert len({each.partition("#")[0] for each in addresses}) == 1
        assert httpx.get(addresses[1], trust_env=False, timeout=60).status_code == 200
    finally:
        os.killpg(first.pid, 15)
        first.wait(30)


def test_the_windows_launcher_keeps_odd_characters():
    text = launchers.batch_file(PureWindowsPath("C:/Niño & co"), ["C:\\py.exe", "-m"], {"A": "50%"})

    assert 'set "A=50%%"\r\ncd /d "C:\\Niño & co"\r\n"C:\\py.exe" "-m"\r\n' in text
