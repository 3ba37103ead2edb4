"""Starting the game for a full set of places."""

from collections.abc import Sequence

from games.lobby.models import Place
from games.models import Game
from games.tables.kinds import AnyKind
from games.tables.new_game import Hosting, child_seat, start_game
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.models import Classroom


def deal(
    kind: AnyKind,
    rules: object,
    places: Sequence[Place],
    classroom: Classroom | None,
    hosting: Hosting | None = None,
) -> Game:
    """Pupils of `classroom` follow their plan for that class."""
    pupils = set(classroom.children.all()) if classroom else set()
    seats = []
    for place in sorted(places, key=lambda place: place.number):
        if place.child:
            plan = plan_for(place.child, classroom if place.child in pupils else None)
            seats.append(child_seat(place.child, place.device, plan))
        else:
            seats.append(place.seat)
    return start_game(kind, rules, seats, hosting=hosting).game
