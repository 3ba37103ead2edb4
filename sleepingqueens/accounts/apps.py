from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "sleepingqueens.accounts"

    def ready(self) -> None:
        from sleepingqueens.accounts import broken_links, hand_overs
        from sleepingqueens.classes import merging

        broken_links.connect()
        broken_links.link_broken.connect(hand_overs.on_link_broken)
        merging.register(hand_overs.follow_merge)
