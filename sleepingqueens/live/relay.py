"""Tells the other server processes on a PostgreSQL database what has changed, by LISTEN/NOTIFY.

Only names travel, since a payload stops at 8,000 bytes: each process renders for its own streams.
Both ends are threads, because async psycopg rejects Windows' default event loop.
"""

import json
import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import connection

CHANNEL = "sleepingqueens_live"
RETRY_SECONDS = 0.5

logger = logging.getLogger(__name__)
_origin = secrets.token_hex(8)
_outbox: queue.Queue[str] = queue.Queue(10_000)
_running = threading.Event()


def tell(*message: object) -> None:
    """Never waits, and does nothing unless the relay has been started."""
    if _running.is_set():
        with suppress(queue.Full):
            _outbox.put_nowait(json.dumps([_origin, *message], default=str))


def start(hear: Callable[..., None], lost_track: Callable[[], None]) -> None:
    """`hear(*message)` gets what others tell. `lost_track()` follows a gap in the listening."""
    if connection.vendor != "postgresql" or _running.is_set():
        return
    _running.set()
    unsent: list[str] = []

    def send(database: Any, after_gap: bool) -> None:
        while True:
            unsent[:] = unsent or [_outbox.get()]
            database.execute("SELECT pg_notify(%s, %s)", [CHANNEL, unsent[0]])
            unsent.clear()

    def listen(database: Any, after_gap: bool) -> None:
        database.execute(f"LISTEN {CHANNEL}")
        if after_gap:
            lost_track()
        for notification in database.notifies():
            origin, *message = json.loads(notification.payload)
            if origin != _origin:
                hear(*message)

    # Keepalives notice a database host that vanished without closing the connection.
    address = {"keepalives_idle": 10, "keepalives_interval": 5} | connection.get_connection_params()
    for job in send, listen:
        threading.Thread(target=_keep_doing, args=(job, address), daemon=True).start()


def _keep_doing(job: Callable[[Any, bool], None], address: dict[str, Any]) -> None:
    import psycopg  # An optional dependency.

    after_gap = False
    while True:
        try:
            with psycopg.connect(**address, autocommit=True) as database:
                job(database, after_gap)
        except psycopg.OperationalError:
            pass  # The database is away. Pages report that; this only has to come back with it.
        except Exception:
            logger.exception("The live relay failed")
        after_gap = True
        time.sleep(RETRY_SECONDS)
