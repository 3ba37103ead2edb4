from django.apps import AppConfig


class CastleConfig(AppConfig):
    name = "games.castle"

    def ready(self) -> None:
        from games.castle.models import Choices, Purchase
        from lessons.privacy import dossier
        from sleepingqueens.web import slots

        dossier.include(Purchase, "bought_with_stars", "thing", "price")
        dossier.include(Choices, "own_choices", "look", "worn", "pace", "sound", "reading", "ghost")
        slots.fill("result", "games/castle/gains.html", order=1)
