from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        from games.lobby import streams, waiting
        from sleepingqueens import housekeeping
        from sleepingqueens.classes import merging
        from sleepingqueens.live import topics

        topics.register(streams.TOPIC, topics.Topic(streams.authorise, streams.current))
        merging.register(waiting.leave_second_places)
        housekeeping.register(waiting.clear_old_tables)
