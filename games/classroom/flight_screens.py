"""What the projector and the teacher's live view show while a class flies."""

from typing import Any, NamedTuple

from games.classroom import wording
from games.classroom.flock import Place, flock_of, pulling, sun_height
from games.classroom.models import ClassSession
from games.classroom.needs import Need
from games.classroom.tiles import Identity
from sleepingqueens.classes.sign_in_delays import FREE_TRIES

MOST_IN_A_FLOCK = 32


class FlightTile(NamedTuple):
    who: Identity
    member_id: int
    place: Place
    # In steps of five, so that a class's tiles are mostly drawn already.
    percent: int
    need: Need | None
    slowed: bool

    @property
    def is_removed(self) -> bool:
        return self.place is Place.REMOVED

    @property
    def need_words(self) -> object:
        return self.need and wording.NEEDS[self.need]


def sunrise(session: ClassSession) -> dict[str, Any]:
    """Faces, but no names and nobody's own progress."""
    flock = flock_of(session)
    return {
        "sun": sun_height(session, flock),
        "faces": tuple(each.avatar for each in pulling(session, flock))[:MOST_IN_A_FLOCK],
        "stars": sum(each.stars for each in flock),
    }


def for_teacher(session: ClassSession) -> dict[str, Any]:
    flock = flock_of(session)
    # Not in the order of the names, which would give them away.
    numbers = {pk: n for n, pk in enumerate(sorted(each.child_id for each in flock), 1)}
    tiles = [
        FlightTile(
            Identity(session.pk, each.child_id, each.name, each.avatar, numbers[each.child_id]),
            each.member_id,
            each.place,
            round(20 * each.share) * 5,
            each.need,
            (each.wrong_tries or 0) > FREE_TRIES,
        )
        for each in flock
    ]
    return {
        "tiles": tiles,
        "landed": sum(each.place is Place.LANDED for each in flock),
        "stars": sum(each.stars for each in flock),
    }
