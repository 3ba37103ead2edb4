from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import cleanup, privacy, separation
        from games.assignments import game_counts
        from games.house_rules import inheritance
        from games.tables import streams
        from lessons.assignments import games
        from lessons.privacy import leaving, retention
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts import broken_links, erasure
        from sleepingqueens.classes import merging, roll
        from sleepingqueens.live import topics
        from sleepingqueens.web import slots

        topics.register(streams.TOPIC, topics.Topic(streams.authorise, streams.current))
        housekeeping.register(cleanup.clear_guest_games)
        retention.register(cleanup.expire)
        erasure.register(cleanup.forget_child)
        leaving.register(cleanup.forget_adult)
        leaving.register(inheritance.bequeath)
        roll.class_renewed.connect(inheritance.carry_over)
        merging.register(cleanup.vacate_second_seats)
        broken_links.link_broken.connect(separation.on_link_broken)
        privacy.register()
        games.register(game_counts.assignable)
        slots.fill("question page head", "games/players_head.html", order=1)
