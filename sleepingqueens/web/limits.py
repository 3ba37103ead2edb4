"""Limits on how often, counted in the shared cache so that every process agrees."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from sleepingqueens.database import writing

# Stored counts are keyed with this, so it does not follow the module.
SALT = "sleepingqueens.web.limits"


class LimitReached(Exception):
    """Becomes a 429 page that shows the message."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Limit:
    """At most `most` tries for each key, in any stretch of time as long as `per`."""

    name: str
    most: int
    per: timedelta

    def spend(self, key: str, refusal: str = "", *, on: str = "") -> None:
        """Counts a try, or raises LimitReached. Tries `on` the same thing count once."""
        with self._tries(key) as tries:
            if len(tries) >= self.most:
                raise LimitReached(refusal)
            if not on or all(on != earlier for _second, earlier in tries):
                tries.append((_this_second(), on))

    def refund(self, key: str, *, on: str = "") -> None:
        """For a try that proved right. Spending first stops many at once from all getting by."""
        with self._tries(key) as tries:
            if spent := [each for each in tries if each[1] == on]:
                tries.remove(spent[-1])

    def forget(self, key: str) -> None:
        with self._tries(key) as tries:
            tries.clear()

    @contextmanager
    def _tries(self, key: str) -> Iterator[list[tuple[int, str]]]:
        """When each try that still counts was made, and on what. Changes are stored."""
        place, seconds = f"limit:{self.name}:{disguise(key)}", self.per.total_seconds()
        with writing():
            _take_turns(place)
            since = _this_second() - seconds
            tries = [each for each in cache.get(place, ()) if each[0] > since]
            yield tries
            if tries:
                cache.set(place, tries, seconds)
            else:
                cache.delete(place)


def _this_second() -> int:
    return int(timezone.now().timestamp())


def _take_turns(place: str) -> None:
    """SQLite has one writer at a time. PostgreSQL's would overwrite each other's counts."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [place])


def address_of(request: HttpRequest) -> str:
    """An IPv6 network counts as one address, since one computer may use all of it."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)


def disguise(text: str) -> str:
    """So that these counts hold no address."""
    return salted_hmac(SALT, text, algorithm="sha256").hexdigest()[:20]
