"""Whole games with reloads, hand-overs, waiting questions and cut connections.

A seed fixes the deal, the seating and the players' dice. The server still picks its own questions.
"""

import os
from random import Random

import pytest

from games.models import Game
from games.tables import new_game
from sleepingqueens.accounts.access import family_of
from tests.browser.chaos.sitting import Sitting
from tests.browser.chaos.tablets import Tablet
from tests.browser.helpers import share_session
from tests.factories import ChildFactory
from tests.languages.settings import speaks
from tests.sleepingqueens.accounts.steps import give_password, handed_over

GAMES = ["queens", "teaparty"]
# Who sits at the host's tablet, and who joins on a tablet of their own.
SEATINGS = [
    (["Ada", "Ben"], []),
    (["Ada"], ["Ben"]),
    (["Ada", "Ben", "guest"], []),
    (["Ada", "clever"], ["Ben"]),
    (["Ada", "Ben"], ["Cy"]),
    (["Ben", "buddy", "Ada"], []),
    (["Ada", "guest"], ["Ben", "Cy"]),
]
# Each game on a shared tablet and on separate ones, with deals that make for short games.
USUAL_SEEDS = "4,16,6385,11273"
SCREENS = [{"width": 1024, "height": 768}, {"width": 390, "height": 760}]


def seeds():
    """CHAOS_SEEDS lists seeds and ranges, such as 7,10-49."""
    for part in os.environ.get("CHAOS_SEEDS", USUAL_SEEDS).split(","):
        first, _, last = part.partition("-")
        yield from range(int(first), int(last or first) + 1)


@pytest.fixture
def children(parent, child, sibling):
    give_password(parent)
    third = ChildFactory(display_name="Cy", avatar="panda", school_year=3)
    family_of(parent).children.add(third)
    return {"Ada": child, "Ben": speaks(sibling, "es"), "Cy": third}


def device_of(parent, children):
    device = handed_over(parent, *children)
    device.post("/who/", {"child": children[0].pk})
    return device


def set_the_table(seed, parent, children):
    """Each device, and the numbers of its seats."""
    together, joining = SEATINGS[seed // len(GAMES) % len(SEATINGS)]
    host = device_of(parent, [children[name] for name in together if name in children])
    seats = [children[name].pk if name in children else name for name in together]
    link = host.post(
        "/tables/new/",
        {
            "game": GAMES[seed % len(GAMES)],
            "deck": "manners" if seed % 3 == 1 else "maths",
            "seat": seats + ["open"] * len(joining),
            "goal_queens": 2 + seed % 4 // 2,
            "bot_checks": "on",
        },
    ).url
    devices = [(host, [n for n, name in enumerate(together) if name in (*children, "guest")])]
    for number, name in enumerate(joining, len(together)):
        devices.append((device_of(parent, [children[name]]), [number]))
        devices[-1][0].post(link + "join/")
    return devices


@pytest.mark.parametrize("seed", list(seeds()))
def test_the_record_equals_what_was_tapped(
    new_context, server, parent, children, monkeypatch, seed
):
    chance = Random(seed)
    monkeypatch.setattr(new_game.secrets, "randbits", lambda bits: seed)
    devices = set_the_table(seed, parent, children)
    game = Game.objects.get()
    tablets = []
    for client, numbers in devices:
        # Nobody looks at the pixels, and drawing them is most of the work.
        context = new_context(viewport=chance.choice(SCREENS), device_scale_factor=0.25)
        share_session(client, context, server)
        seats = game.seats.filter(number__in=numbers)
        tablets.append(Tablet(context.new_page(), game, parent, seats, chance))
    sitting = Sitting(game, tablets, chance)

    sitting.play()

    print(dict(sitting.happened))
    assert sitting.stored_moves() == sitting.moves
    assert sitting.stored_answers() == sitting.answers
    assert sitting.answers
