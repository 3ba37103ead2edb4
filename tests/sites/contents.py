"""Run inside a site's own process, by `Site.python`."""

from django.apps import apps

from games.queens.rules import PRESETS
from games.queens_table.kind import QUEENS
from games.tables.kinds import KINDS
from games.tables.new_game import bot_seat, child_seat, start_game
from sleepingqueens.accounts import staff
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards
from tests.cast import child_client
from tests.factories import AdultFactory, ChildFactory, ClassroomFactory, FamilyFactory

EMAIL, PASSWORD = "teacher@example.org", "eleven sleepy dragons"


def family_at_a_table():
    """Returns the game's address, and the children's sessions with the one to act first."""
    children = [ChildFactory(display_name=name) for name in ("Zoë", "Minh")]
    FamilyFactory(adults=[AdultFactory()], children=children)
    table = start_game(QUEENS, PRESETS["practice"], [child_seat(c) for c in children], seed=5)
    children = children[table.actor :] + children[: table.actor]
    return table.game.get_absolute_url(), [child_client(c).session.session_key for c in children]


def every_row():
    def plain(value):
        return bytes(value).hex() if isinstance(value, bytes | memoryview) else value

    return {
        model._meta.label: [
            {name: plain(value) for name, value in row.items()}
            for row in model._base_manager.order_by("pk").values()
        ]
        for model in apps.get_models(include_auto_created=True)
    }


def one_of_everything():
    """An admin's family, class and school, with an unfinished game of each kind for one child."""
    child = ChildFactory(display_name="Zoë")
    adult = AdultFactory(email=EMAIL, password=PASSWORD, is_admin=True)
    FamilyFactory(adults=[adult], children=[child])
    staff.found(adult, [ClassroomFactory(teachers=[adult], children=[child])], name="Hill School")
    games = {
        name: start_game(
            kind, kind.default_rules(), [child_seat(child), bot_seat("sleepy")], seed=5
        )
        for name, kind in KINDS.items()
    }
    return {
        "card": cards.secrets_of(cards.card_of(child), Site.load()).short_code,
        "child": child.pk,
        "games": {name: table.game.get_absolute_url() for name, table in games.items()},
    }
