from django.apps import AppConfig


class ResendsConfig(AppConfig):
    name = "sleepingqueens.resends"

    def ready(self) -> None:
        from sleepingqueens import housekeeping
        from sleepingqueens.resends import ledger

        housekeeping.register(ledger.clear_expired)
