from django.apps import AppConfig


class TeaPartyConfig(AppConfig):
    name = "games.teaparty_table"

    def ready(self) -> None:
        from games.tables import kinds
        from games.teaparty_table import privacy
        from games.teaparty_table.kind import TEA_PARTY
        from sleepingqueens.web import slots

        kinds.register(TEA_PARTY)
        privacy.register()
        slots.fill("play now", "games/teaparty/play_now.html", order=1)
