from django.apps import AppConfig
from django.utils import timezone

from sleepingqueens import housekeeping
from sleepingqueens.db import batches, shared_cache, write_ahead_log


def clear_expired_sessions() -> None:
    from django.contrib.sessions.models import Session  # Needs Django set up.

    batches.delete(Session.objects.filter(expire_date__lt=timezone.now()))


class SleepingQueensConfig(AppConfig):
    name = "sleepingqueens"

    def ready(self) -> None:
        from sleepingqueens.clock import guard

        housekeeping.register(guard.check_the_date)
        housekeeping.register(clear_expired_sessions)
        housekeeping.register(shared_cache.clear_expired)
        housekeeping.register(write_ahead_log.empty, at_any_date=True)
