from django.apps import AppConfig
from django.utils import timezone

from sleepingqueens import housekeeping
from sleepingqueens.db import batches, shared_cache, write_ahead_log
from sleepingqueens.live import hub


def clear_expired_sessions() -> None:
    from django.contrib.sessions.models import Session  # Needs Django set up.

    batches.delete(Session.objects.filter(expire_date__lt=timezone.now()))


def close_streams(session_key: str | None, **_: object) -> None:
    hub.close_session(session_key)


class SleepingQueensConfig(AppConfig):
    name = "sleepingqueens"

    def ready(self) -> None:
        from sleepingqueens.accounts.sessions import session_changed
        from sleepingqueens.clock import guard

        session_changed.connect(close_streams)
        housekeeping.register(guard.check_the_date)
        housekeeping.register(clear_expired_sessions)
        housekeeping.register(shared_cache.clear_expired)
        housekeeping.register(write_ahead_log.empty, at_any_date=True)
