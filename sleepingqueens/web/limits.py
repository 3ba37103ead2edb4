"""Limits on how often, counted in the shared cache so that every process agrees."""

from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.core.cache import cache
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
    """At most `most` for each key, in each whole period of the clock."""

    name: str
    most: int
    per: timedelta

    def cache_key(self, key: str) -> str:
        period = int(timezone.now().timestamp() // self.per.total_seconds())
        return f"limit:{self.name}:{period}:{disguise(key)}"

    def spend(self, key: str, refusal: str) -> None:
        place = self.cache_key(key)
        with writing():
            spent = cache.get(place, 0)
            if spent >= self.most:
                raise LimitReached(refusal)
            cache.set(place, spent + 1, self.per.total_seconds())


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
