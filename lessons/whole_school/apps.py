from django.apps import AppConfig


class WholeSchoolConfig(AppConfig):
    name = "lessons.whole_school"

    def ready(self) -> None:
        from lessons.privacy import dossier
        from lessons.whole_school import importing, jobs, new_year
        from lessons.whole_school.models import Promotion
        from sleepingqueens import housekeeping

        jobs.handler(importing.KIND, importing.AnyStep, importing.do)
        jobs.handler(new_year.KIND, new_year.AnyStep, new_year.do)
        housekeeping.register(new_year.forget_old)
        dossier.include(Promotion, "new_year", "to__name", "school_year", "old_name", "new_name")
