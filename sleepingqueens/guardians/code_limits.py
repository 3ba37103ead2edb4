"""A wrong code names no child to slow, so wrong codes are counted by address."""

from django.core.cache import cache
from django.http import HttpRequest

from sleepingqueens.database import writing
from sleepingqueens.guardians import codes
from sleepingqueens.guardians.models import GuardianCode
from sleepingqueens.web.limits import address_of, disguise

# Roomy, since a hall of parents shares the school's address.
MOST_WRONG = 200
WAIT_SECONDS = 10 * 60


class TooManyTries(Exception):
    pass


@writing()
def try_code(request: HttpRequest, typed: str) -> GuardianCode | None:
    key = f"guardian-codes:{disguise(address_of(request))}"
    wrong: int = cache.get(key, 0)
    if wrong >= MOST_WRONG:
        raise TooManyTries
    code = codes.find(typed)
    if code is None:
        cache.set(key, wrong + 1, WAIT_SECONDS)
    return code
