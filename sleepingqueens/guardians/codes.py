"""Making, finding and cancelling the codes that teachers send home."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.accounts.models import Child, Classroom, Site
from sleepingqueens.accounts.models.circles import CODE_ALPHABET
from sleepingqueens.classes.cards import tidy_code
from sleepingqueens.database import writing
from sleepingqueens.guardians.models import GuardianCode

LIFETIME = timedelta(days=14)
# Fifty bits.
LENGTH = 12
MOST_UNUSED = 4


def unused() -> QuerySet[GuardianCode]:
    return GuardianCode.objects.filter(
        used_at=None, expires_at__gt=timezone.now(), enrolment__classroom__archived_at=None
    ).select_related("enrolment__child", "enrolment__classroom")


@writing()
def issue(classroom: Classroom, children: Iterable[Child]) -> list[GuardianCode]:
    site, made = Site.load(), []
    for enrolment in classroom.enrolments.filter(child__in=list(children)):
        code = GuardianCode(
            enrolment=enrolment, salt=secrets.token_hex(16), expires_at=timezone.now() + LIFETIME
        )
        code.code_hash = _hash(text_of(code, site))
        code.save()
        made.append(code)
    return made


def text_of(code: GuardianCode, site: Site) -> str:
    number, letters = int.from_bytes(site.digest("guardian", code.salt)), ""
    for _place in range(LENGTH):
        number, digit = divmod(number, len(CODE_ALPHABET))
        letters += CODE_ALPHABET[digit]
    return "-".join(letters[start : start + 4] for start in range(0, LENGTH, 4))


def find(typed: str) -> GuardianCode | None:
    """Takes the code in any case and spacing, or the whole link."""
    return unused().filter(code_hash=_hash(typed.rpartition("#")[2])).first()


def clear_expired() -> None:
    with writing():
        GuardianCode.objects.filter(used_at=None, expires_at__lte=timezone.now()).delete()


def keep_codes(keep: Child, duplicate: Child) -> None:
    """Slips already sent home still work once two pupils are merged."""
    for enrolment in keep.enrolments.all():
        GuardianCode.objects.filter(
            enrolment__child=duplicate, enrolment__classroom=enrolment.classroom_id
        ).update(enrolment=enrolment)


def _hash(typed: str) -> str:
    return hashlib.sha256(tidy_code(typed).encode()).hexdigest()
