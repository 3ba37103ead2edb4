"""The forms of the last few minutes, in the database so that every process agrees."""

from datetime import timedelta
from time import sleep

from django.db.models import Q
from django.utils import timezone

from sleepingqueens.database import writing
from sleepingqueens.resends.models import SentForm

REMEMBERED = timedelta(minutes=15)
# Anybody can send a form.
MOST_REMEMBERED = 20_000
# A form that is unanswered after this long met a server that was stopped.
LONGEST_ANSWER = timedelta(seconds=30)
_LOOK_AGAIN_SECONDS = 0.1


def enter(fingerprint: str, browser: str) -> tuple[SentForm, bool] | None:
    """The form's row and whether it is new, once no other copy is being answered.

    None if another browser sent it first.
    """
    while True:
        with writing():
            form, new = _locked_row(fingerprint, browser)
            if browser not in form.browsers:
                return None
            if form.redirect:
                return form, new
            if not form.busy_until or form.busy_until < timezone.now():
                form.busy_until = timezone.now() + LONGEST_ANSWER
                form.save(update_fields=["busy_until"])
                return form, new
        sleep(_LOOK_AGAIN_SECONDS)


@writing()
def close(form: SentForm) -> None:
    answered = {"browsers": form.browsers, "busy_until": None}
    if form.redirect:
        answered["redirect"] = form.redirect
    SentForm.objects.filter(pk=form.pk).update(**answered)


@writing()
def clear_expired() -> None:
    SentForm.objects.filter(_expired()).delete()


def _locked_row(fingerprint: str, browser: str) -> tuple[SentForm, bool]:
    rows = SentForm.objects.select_for_update()
    SentForm.objects.filter(_expired(), fingerprint=fingerprint).delete()
    form, new = rows.get_or_create(fingerprint=fingerprint, defaults={"browsers": [browser]})
    if new:
        SentForm.objects.filter(pk__lte=form.pk - MOST_REMEMBERED).delete()
    return form, new


def _expired() -> Q:
    return Q(at__lt=timezone.now() - REMEMBERED)
