from django.apps import AppConfig


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        from lessons.models import Attempt
        from lessons.recording import rebuild
        from sleepingqueens.accounts import erasure
        from sleepingqueens.classes import merging

        merging.register_finisher(rebuild)
        erasure.bulky.add(Attempt)
