from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "sleepingqueens.accounts"

    def ready(self) -> None:
        from sleepingqueens.classes import merging

        from . import hand_overs

        hand_overs.connect()
        merging.register(hand_overs.follow_merge)
