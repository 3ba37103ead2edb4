"""Sending each subscriber their week at most once, however often this is run."""

from django.conf import settings
from django.utils import translation

from sleepingqueens.database import writing
from sleepingqueens.languages import signs

from .letters import last_whole_week, letter_for
from .models import Subscription


def mail_is_set_up() -> bool:
    return bool(settings.EMAIL_HOST)


def send_if_due(subscription: Subscription) -> bool:
    """True if it was sent. After a refusal, which raises OSError, the week is still due."""
    monday, earlier = last_whole_week(subscription.adult), subscription.sent_week
    if earlier and earlier >= monday:
        return False
    with translation.override(subscription.adult.language or settings.LANGUAGE_CODE), signs.scope():
        letter = letter_for(subscription, monday)
    if letter is None:
        return False
    row = Subscription.objects.filter(pk=subscription.pk)
    # Claimed before it is sent: of two runs at once, only one changes the row.
    with writing():
        if not row.filter(active=True, sent_week=earlier).update(sent_week=monday):
            return False
    sent = False
    try:
        with letter.get_connection():
            sent = bool(letter.send())
    except (OSError, ValueError):
        # A server that takes the letter and then hangs up rudely has still taken it.
        if not sent:
            with writing():
                row.update(sent_week=earlier)
            raise
    return sent
