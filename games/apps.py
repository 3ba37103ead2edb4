from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import clearing, privacy
        from games.assigned import counting
        from games.house_rules import inheritance
        from games.queens_table.kind import QUEENS
        from games.tables import kinds, streams
        from games.teaparty_table.kind import TEA_PARTY
        from games.teaparty_table.models import CardAnswer
        from lessons.privacy import leaving, retention
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts import erasure
        from sleepingqueens.classes import merging
        from sleepingqueens.live import topics

        kinds.register(QUEENS)
        kinds.register(TEA_PARTY)
        topics.register(streams.TOPIC, topics.Topic(streams.authorise, streams.current))
        housekeeping.register(clearing.clear_guest_games)
        retention.register(clearing.expire)
        erasure.register(clearing.forget_child)
        erasure.bulky.add(CardAnswer)
        leaving.register(clearing.forget_adult)
        leaving.register(inheritance.bequeath)
        merging.register(clearing.vacate_second_seats)
        privacy.register()
        counting.register()
