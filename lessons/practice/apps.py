from django.apps import AppConfig
from django.db.models.signals import pre_save


class PracticeConfig(AppConfig):
    name = "lessons.practice"
    label = "practice"

    def ready(self) -> None:
        from lessons.practice import schedules, upkeep
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts.language_defaults import year_system_changing
        from sleepingqueens.accounts.models import Child
        from sleepingqueens.classes import merging

        pre_save.connect(upkeep.note_school_year, sender=Child)
        year_system_changing.connect(upkeep.note_year_system)
        housekeeping.register(upkeep.put_in_order, at_any_date=True)
        housekeeping.register(schedules.follow_schedules)
        merging.register(upkeep.combine)
