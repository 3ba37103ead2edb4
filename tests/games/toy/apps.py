from django.apps import AppConfig

from games.tables import kinds
from tests.games.toy.kind import Ladder


class ToyConfig(AppConfig):
    name = "tests.games.toy"

    def ready(self):
        kinds.register(Ladder())
