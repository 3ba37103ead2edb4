from django.apps import AppConfig


class ChecksConfig(AppConfig):
    name = "lessons.checks"

    def ready(self) -> None:
        from lessons.checks import sittings
        from lessons.checks.models import Sitting
        from lessons.privacy import dossier, retention
        from sleepingqueens.accounts import erasure

        erasure.register(sittings.forget_child)
        retention.register(sittings.expire)
        kept = "kind classroom__name activity seconds answered interrupted asked_at finished_at"
        dossier.include(Sitting, "timed_checks", *kept.split())
