"""Windows and macOS are not at hand, so each test stands something in for them."""

import asyncio
import socket
import sqlite3
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from ifaddr import IP, Adapter

from sleepingqueens import database
from sleepingqueens.backups import files, replacement
from sleepingqueens.conf import disk, environment
from sleepingqueens.db import write_ahead_log
from sleepingqueens.management.commands import serve
from sleepingqueens.server import windows_loop
from sleepingqueens.web import network


class Proactor:
    """Its first accept fails as Windows' does when a tablet has gone. Later ones just wait."""

    accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        future = self.loop.create_future()
        if self.accepts == 1:
            future.set_exception(OSError(64, "The specified network name is no longer available"))
        return future

    def recv(self, *args):
        return self.loop.create_future()

    def select(self, timeout):
        return []

    def close(self):
        pass


@pytest.mark.parametrize("ours", [False, True])
def test_windows_own_loop_stops_listening_after_a_failed_accept_and_ours_does_not(ours):
    proactor, listening = Proactor(), []
    if ours:
        proactor.accept = windows_loop.persistent(proactor.accept)

    async def listen(loop):
        loop.set_exception_handler(lambda loop, context: None)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            loop._start_serving(asyncio.Protocol, listener)
            while proactor.accepts < 2 and listener.fileno() != -1:
                await asyncio.sleep(0)
            listening.append(listener.fileno() != -1)

    def run():
        with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(proactor)) as runner:
            runner.run(listen(runner.get_loop()))

    # Playwright may have left a loop running in this thread.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(60)

    assert listening == [ours]


def test_windows_refuses_more_workers(monkeypatch):
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(ImproperlyConfigured, match="must be 1 on Windows"):
        call_command("serve", port=0, workers=2)


def test_a_backup_is_read_from_a_network_path(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "monday #1")) as backup:
        backup.execute(f"CREATE TABLE {files.KEY_TABLE} AS SELECT 'the key' AS value")
    # On Windows, the URI of such a path names a server, which SQLite refuses.
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file:{path}")

    key = replacement._unpack(Path(f"/{tmp_path}/monday #1"), tmp_path / "scratch")

    assert key == "the key"


@pytest.mark.parametrize(
    ("vpn", "prefix"),
    [
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64", 24),
        ("PANGP Virtual Ethernet Adapter", 24),
        ("Fortinet SSL VPN Virtual Ethernet Adapter", 24),
        ("WireGuard Tunnel", 24),
        ("OpenVPN Data Channel Offload", 24),
        ("TAP-Windows Adapter V9", 24),
        ("utun4", 24),
        ("School", 32),
    ],
)
def test_a_vpn_does_not_win_the_qr_code(monkeypatch, vpn, prefix):
    adapters = [
        Adapter("1", vpn, [IP("192.0.2.2", prefix, "")]),
        Adapter("2", "Intel(R) Wi-Fi 6 AX201 160MHz", [IP("198.51.100.7", 24, "")]),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["198.51.100.7", "192.0.2.2"]


def test_macos_flushes_past_the_drives_cache(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    config = environment.database(tmp_path)
    with closing(sqlite3.connect(config["NAME"])) as opened:
        opened.executescript(config["OPTIONS"]["init_command"])
        assert opened.execute("PRAGMA fullfsync").fetchone() == (1,)

    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, what: asked.append(what))
    monkeypatch.setattr(disk, "fcntl", fcntl, raising=False)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    disk.put_in_place(Path(config["NAME"]), tmp_path / "copy")
    assert asked == [51]


def test_a_checkpoint_waits_for_the_writer(tmp_path, monkeypatch):
    file, log = tmp_path / "db", tmp_path / "db-wal"
    site = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": file})
    monkeypatch.setattr(write_ahead_log, "connection", site)
    checkpoint = threading.Thread(target=write_ahead_log.empty)
    with closing(sqlite3.connect(file)) as writer:
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (id)")
        with database.no_writers():
            checkpoint.start()
            checkpoint.join(0.2)
            assert log.stat().st_size
        checkpoint.join()
        assert not log.stat().st_size


@pytest.mark.parametrize(
    ("address", "encrypted", "options", "warned"),
    [
        (b"192.0.2.9", False, {}, True),
        (b"192.0.2.9", True, {}, False),
        (b"192.0.2.9", False, {"sslmode": "disable"}, False),
        (b"127.0.0.1", False, {}, False),
        (b"", False, {}, False),
    ],
)
def test_an_unencrypted_link_to_postgresql_is_noticed(
    monkeypatch, address, encrypted, options, warned
):
    link = SimpleNamespace(pgconn=SimpleNamespace(hostaddr=address, ssl_in_use=encrypted))
    made_up = {"vendor": "postgresql", "settings_dict": {"OPTIONS": options}, "connection": link}
    monkeypatch.setattr(serve, "connection", SimpleNamespace(**made_up))
    assert serve._crosses_a_network_unencrypted() == warned
