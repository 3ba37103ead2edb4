from django.apps import AppConfig
from django.core.management import call_command

from sleepingqueens import housekeeping, shared_cache, write_ahead_log
from sleepingqueens.database import writing


@writing()
def clear_expired_sessions() -> None:
    call_command("clearsessions")


class SleepingQueensConfig(AppConfig):
    name = "sleepingqueens"

    def ready(self) -> None:
        from sleepingqueens.clock import guard

        housekeeping.register(guard.check_the_date)
        housekeeping.register(clear_expired_sessions)
        housekeeping.register(shared_cache.clear_expired)
        housekeeping.register(write_ahead_log.empty, at_any_date=True)
