from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "sleepingqueens.classes"

    def ready(self) -> None:
        from sleepingqueens.accounts import hand_overs, language_defaults
        from sleepingqueens.classes import merging, roll

        merging.register(hand_overs.follow_merge)
        merging.register_rebuilder(roll.rejoin_groups)
        merging.register_rebuilder(lambda child: language_defaults.pass_down([child.pk]))
