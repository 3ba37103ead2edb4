"""A wrong code names no child to slow, so wrong codes are counted by address."""

from ipaddress import ip_network

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from sleepingqueens.database import writing

from . import codes
from .models import GuardianCode

# Roomy, since a hall of parents shares the school's address.
MOST_WRONG = 200
WAIT_SECONDS = 10 * 60


class TooManyTries(Exception):
    pass


@writing()
def try_code(request: HttpRequest, typed: str) -> GuardianCode | None:
    key = "guardian-codes:" + salted_hmac("guardian-codes", _source(request)).hexdigest()
    wrong: int = cache.get(key, 0)
    if wrong >= MOST_WRONG:
        raise TooManyTries
    code = codes.find(typed)
    if code is None:
        cache.set(key, wrong + 1, WAIT_SECONDS)
    return code


def _source(request: HttpRequest) -> str:
    """One IPv6 household has a whole /64 to choose from."""
    address: str = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    try:
        return str(ip_network(f"{address}/64", strict=False))
    except ValueError:
        return address
