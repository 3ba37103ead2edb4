"""Sending each subscriber their week at most once, however often this is run."""

from contextlib import suppress
from smtplib import SMTPNotSupportedError, SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import translation

from lessons.weekly_email.letters import last_whole_week, letter_for
from lessons.weekly_email.models import Subscription
from sleepingqueens.clock.guard import LONGEST_GAP
from sleepingqueens.database import writing


class Unconfirmed(Exception):
    """The server went quiet with the letter under way. It may deliver it, so the week is spent."""


def mail_is_set_up() -> bool:
    return bool(settings.EMAIL_HOST)


def send_if_due(subscription: Subscription) -> bool:
    """True if it was sent. After a refusal, which raises OSError, the week is still due."""
    monday, earlier = last_whole_week(subscription.adult), subscription.sent_week
    # A week far in the future was marked by a wrong clock, and must not stop the letters.
    if earlier and monday <= earlier <= monday + LONGEST_GAP:
        return False
    with translation.override(subscription.adult.language or settings.LANGUAGE_CODE):
        letter = letter_for(subscription, monday)
    if letter is None:
        return False
    row = Subscription.objects.filter(pk=subscription.pk)
    # Claimed before it is sent: of two runs at once, only one changes the row.
    with writing():
        if not row.filter(active=True, sent_week=earlier).update(sent_week=monday):
            return False
    try:
        _send(letter)
    except (OSError, ValueError):
        with writing():
            row.update(sent_week=earlier)
        raise
    return True


def _send(letter: EmailMessage) -> None:
    """OSError and ValueError mean that the server certainly does not have the letter."""
    connection = letter.get_connection()
    try:
        connection.open()
        try:
            letter.send()
        except (SMTPResponseException, SMTPRecipientsRefused, SMTPNotSupportedError):
            raise
        except OSError as error:
            raise Unconfirmed(error) from error
    finally:
        # A server that takes the letter and then hangs up rudely has still taken it.
        with suppress(OSError):
            connection.close()
