from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "sleepingqueens.classes"

    def ready(self) -> None:
        from sleepingqueens.classes import merging, roll

        merging.register_rebuilder(roll.rejoin_groups)
