from django.apps import AppConfig


class RostersConfig(AppConfig):
    name = "lessons.rosters"

    def ready(self) -> None:
        from lessons import recording
        from sleepingqueens.classes import merging

        merging.register_rebuilder(recording.rebuild)
