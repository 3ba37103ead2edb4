from django.apps import AppConfig


class AssignmentsConfig(AppConfig):
    name = "lessons.assignments"

    def ready(self) -> None:
        from lessons.assignments import expiry, services
        from lessons.assignments.models import Task
        from lessons.privacy import dossier, retention
        from sleepingqueens.accounts import erasure
        from sleepingqueens.classes import roll
        from sleepingqueens.guardians.models import GuardianCode
        from sleepingqueens.web import slots

        fields = ("goal", "game", "number", "stored_level", "set_at", "due")
        shared = (f"assignment__{field}" for field in fields)
        dossier.include(Task, "assignments", *shared, "fact_keys", "thanked_at")
        # Guardians are on the ground floor, which cannot reach the dossier.
        dates = ("made_at", "expires_at", "used_at")
        dossier.include(GuardianCode, "guardian_codes", *dates, child_field="enrolment__child")
        slots.fill("child's week", "assignments/flying_line.html", order=1)
        retention.register(expiry.expire)
        erasure.register(expiry.forget)
        roll.pupils_joined.connect(services.include_newcomers)
