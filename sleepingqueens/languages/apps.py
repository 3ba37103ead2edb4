from django.apps import AppConfig


class LanguagesConfig(AppConfig):
    name = "sleepingqueens.languages"

    def ready(self) -> None:
        from sleepingqueens.classes import merging
        from sleepingqueens.languages import defaults

        defaults.connect()
        merging.register_rebuilder(lambda child: defaults.pass_down([child.pk]))
