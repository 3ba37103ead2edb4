import io
import signal
import sys
import threading
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import BaseCommand
from django.db import connection

from sleepingqueens import housekeeping
from sleepingqueens.accounts.first_admin import setup_path
from sleepingqueens.backups import daily
from sleepingqueens.clock import guard
from sleepingqueens.db import write_ahead_log
from sleepingqueens.management import data_folder
from sleepingqueens.server import in_use, opening, served_address, tablet_switch
from sleepingqueens.server.server import Server, raise_descriptor_limit
from sleepingqueens.server.workers import extra_workers
from sleepingqueens.web import network

LOOPBACK = "127.0.0.1"


class Command(BaseCommand):
    help = "Set up or upgrade the data, then serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", help=f"the one address to listen on ({LOOPBACK})")
        where.add_argument("--lan", action="store_true", help="let in devices on this network")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free one (8000)")
        parser.add_argument(
            "--open",
            action="store_true",
            help="open the site in a browser, even if already running",
        )
        parser.add_argument(
            "--workers", type=int, default=1, help="server processes, on PostgreSQL (1)"
        )

    def handle(
        self, *, host: str | None, port: int, lan: bool, workers: int, **options: Any
    ) -> None:
        has_switch = host is None and not lan and workers == 1 and not settings.HTTPS
        host = network.ALL_INTERFACES if lan else LOOPBACK if host is None else host
        _check(host, port, workers)
        # uvicorn raises the signal again once it has stopped, and this one would skip the tidying.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), ExitStack() as held:
            start_up = held.enter_context(ExitStack())
            if opens := options.get("open"):
                with data_folder.opened():
                    start_up.enter_context(opening.starting())
            if opens and opening.is_served():
                self.say(f"Sleeping Queens is already running. Opening {served_address.last()}/")
                opening.show(_public(served_address.last()) + (setup_path() or "/"))
                return
            listener = held.enter_context(network.listen(host, port))
            data_folder.prepare(self.say)
            held.enter_context(in_use.serving())
            # Before a sign-in can vouch for the date.
            guard.read_the_clock()
            raise_descriptor_limit()
            server = Server()
            port = listener.getsockname()[1]
            tablet_switch.installed = tablet_switch.Switch(port) if has_switch else None
            first_page = self.open_to(host, port)
            start_up.close()
            if opens:
                threading.Thread(target=opening.show, args=[first_page], daemon=True).start()
            connection.close()
            held.callback(write_ahead_log.empty)
            housekeeping.register(daily.keep, at_any_date=True)
            held.callback(housekeeping.start().set)
            with extra_workers(workers - 1, listener):
                server.run([listener])

    def open_to(self, host: str, port: int) -> str:
        """Allows the addresses that `host` stands for, and prints them. Gives the one to open."""
        everywhere = host == network.ALL_INTERFACES
        here = network.url_host({network.ALL_INTERFACES: LOOPBACK, "::": "::1"}.get(host, host))
        others = network.lan_addresses() if everywhere else []
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, here, *others]

        local = f"http://{here}:{port}"
        served_address.note(local)
        site = _public(local)
        listening = "" if site == local else f" through a proxy to {local}/"
        self.say(f"Sleeping Queens is at {site}/{listening}")
        if settings.HTTPS:
            others = []
            if not settings.PUBLIC_URL:
                self.say("HTTPS is on, so that address works only through the proxy.")
                self.say("Set SLEEPINGQUEENS_PUBLIC_URL to have the proxy's address shown here.")
        for address in others:
            self.say(f"Other devices on this network: http://{address}:{port}/")
        if others:
            self.say(_qr_code(f"http://{others[0]}:{port}/"))
        elif everywhere and not settings.HTTPS:
            self.say("This computer is on no network, so other devices cannot reach it.")
        elif tablet_switch.installed and tablet_switch.installed.is_on:
            self.say("Devices on this network are let in. The switch is on the Admin page.")
        elif tablet_switch.installed:
            self.say(
                "Only this computer can reach it. To let tablets in, use the Admin page or --lan."
            )
        elif host == LOOPBACK and not settings.HTTPS:
            self.say("Only this computer can reach it. To let tablets in, start it with --lan.")
        if path := setup_path():
            self.say(f"Make the first adult's account (works once): {site}{path}")
        self.say(f"Data is kept in {_place_of_data()}")
        if _crosses_a_network_unencrypted():
            self.say("The connection to it is not encrypted. Add ?sslmode=require to DATABASE_URL.")
        self.say("Press Ctrl-C to stop.")
        return site + (path or "/")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _public(local: str) -> str:
    """In HTTPS mode a browser cannot use the plain address."""
    return str(settings.PUBLIC_URL) if settings.HTTPS and settings.PUBLIC_URL else local


def _check(host: str, port: int, workers: int) -> None:
    if not host:
        # The system would take an empty host to mean every interface.
        raise ImproperlyConfigured("--host needs an address. To let other devices in, use --lan.")
    if not 0 <= port <= 65535:
        raise ImproperlyConfigured(f"--port must be from 0 to 65535, not {port}.")
    if workers < 1:
        raise ImproperlyConfigured(f"--workers must be at least 1, not {workers}.")
    if workers > 1 and sys.platform == "win32":
        raise ImproperlyConfigured(
            "--workers must be 1 on Windows, where processes cannot share a listening socket "
            "reliably. For more, run several servers on different ports behind a proxy."
        )
    if workers > 1 and connection.vendor == "sqlite":
        raise ImproperlyConfigured(
            "--workers must be 1: SQLite takes one writer at a time and cannot pass live updates "
            "between processes. For more, set DATABASE_URL to a PostgreSQL database."
        )


def _place_of_data() -> str:
    name = connection.settings_dict["NAME"]
    if connection.vendor != "sqlite":
        return f"the PostgreSQL database {name}"
    return str(Path(name).absolute().parent)


def _crosses_a_network_unencrypted() -> bool:
    """Unless told otherwise, libpq gives up encryption in silence when anything is amiss."""
    if connection.vendor != "postgresql" or "sslmode" in connection.settings_dict["OPTIONS"]:
        return False
    link = connection.connection.pgconn
    address = link.hostaddr.decode()
    return bool(address) and not ip_address(address).is_loopback and not link.ssl_in_use


def _qr_code(url: str) -> str:
    import segno  # Slow to load, and only --lan needs it.

    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
