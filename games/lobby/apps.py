from django.apps import AppConfig
from django.db.models.signals import post_save


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        from games.lobby import doorbell, open_tables, streams
        from sleepingqueens import housekeeping
        from sleepingqueens.classes import merging
        from sleepingqueens.live import topics

        topics.register(streams.TOPIC, topics.Topic(streams.authorise, streams.current))
        topics.register(doorbell.TOPIC, topics.Topic(doorbell.authorise, doorbell.current))
        post_save.connect(doorbell.on_session_saved, sender="classroom.ClassSession")
        merging.register(open_tables.leave_second_places)
        housekeeping.register(open_tables.clear_old_tables)
