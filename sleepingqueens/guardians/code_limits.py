"""A wrong code names no child to slow, so wrong codes are counted by address."""

from datetime import timedelta

from django.http import HttpRequest

from sleepingqueens.database import writing
from sleepingqueens.guardians import codes
from sleepingqueens.guardians.models import GuardianCode
from sleepingqueens.web.limits import Limit, address_of

# Roomy, since a hall of parents shares the school's address.
WRONG_CODES = Limit("wrong-guardian-codes", 200, timedelta(minutes=10))


@writing()
def try_code(request: HttpRequest, typed: str) -> GuardianCode | None:
    """Past the limit, raises LimitReached for a right code too."""
    WRONG_CODES.spend(address_of(request))
    code = codes.find(typed)
    if code:
        WRONG_CODES.refund(address_of(request))
    return code
