from django.apps import AppConfig


class QueensConfig(AppConfig):
    name = "games.queens_table"

    def ready(self) -> None:
        from games.queens_table.kind import QUEENS
        from games.tables import kinds
        from sleepingqueens.web import slots

        kinds.register(QUEENS)
        slots.fill("rulebook of queens", "games/first_game/offer.html", order=1)
