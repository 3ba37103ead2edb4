from django.apps import AppConfig


class FlightsConfig(AppConfig):
    name = "lessons.flights"

    def ready(self) -> None:
        from lessons.flights import upkeep
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts import erasure

        erasure.register(upkeep.forget_child)
        housekeeping.register(upkeep.clear_old_courses)
