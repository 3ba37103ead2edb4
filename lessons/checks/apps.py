from django.apps import AppConfig


class ChecksConfig(AppConfig):
    name = "lessons.checks"

    def ready(self) -> None:
        from lessons.checks import results, sittings
        from lessons.checks.models import Sitting
        from lessons.practice.derived import record_rebuilt
        from lessons.privacy import dossier, retention
        from sleepingqueens.accounts import erasure

        erasure.register(sittings.forget_child)
        record_rebuilt.connect(results.store_scores)
        retention.register(sittings.expire)
        kept = "kind classroom__name activity seconds answered interrupted asked_at finished_at"
        dossier.include(Sitting, "timed_checks", *kept.split())
