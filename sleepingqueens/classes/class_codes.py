"""Finding a class by its code, with a limit on guesses that leaves a school's own codes working."""

from datetime import timedelta

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from sleepingqueens.accounts.models import Classroom
from sleepingqueens.accounts.models.circles import CODE_LENGTH
from sleepingqueens.classes.cards import tidy_code
from sleepingqueens.database import writing
from sleepingqueens.web.limits import Limit, address_of, disguise

# Different ones, so that thirty tablets which keep asking for last term's code count once.
WRONG_CODES = Limit("wrong-class-codes", 500, timedelta(hours=1))
KNOWN_FOR = timedelta(days=30)


def class_with(request: HttpRequest, typed: str) -> Classroom | None:
    """Past the limit, raises LimitReached for every code that this address has not used before."""
    code, address = tidy_code(typed), address_of(request)
    if not code:
        return None
    room = Classroom.objects.filter(code=code, archived_at=None).first()
    if room is None and len(code) != CODE_LENGTH:
        return None
    known_key = f"known-class-code:{disguise(f'{address} {code}')}"
    if cache.get(known_key):
        return room
    refusal = _("Too many wrong codes were tried here. Use your card, or try again in an hour.")
    with writing():
        WRONG_CODES.spend(address, refusal, on=code)
        if room:
            WRONG_CODES.refund(address, on=code)
            cache.set(known_key, True, KNOWN_FOR.total_seconds())
    return room
