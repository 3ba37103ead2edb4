"""What each seat is called and pictured as."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import Seat, Who

BOT_NAMES = {"buddy": _("Bolt"), "sleepy": _("Snoozy"), "clever": _("Quill")}
# Each of these is drawn in four more colours, as NAME-2 to NAME-5.
SHARED_FACES = ("guest", *(f"bot-{bot}" for bot in BOT_NAMES))


class Nameplate(NamedTuple):
    name: str
    avatar: str
    is_bot: bool
    is_away: bool


def nameplates(seats: Sequence[Seat], own: Collection[int] = ()) -> list[Nameplate]:
    """Seats that would have the same name are numbered, and bots and guests get a face each."""
    seen: Counter[str] = Counter()
    faces: Counter[str] = Counter()
    plates = []
    for seat in seats:
        name, avatar = _name_and_avatar(seat, alone=list(own) == [seat.number])
        seen[name] += 1
        faces[avatar] += 1
        if avatar in SHARED_FACES and faces[avatar] > 1:
            avatar = f"{avatar}-{faces[avatar]}"
        is_bot = seat.occupant == Who.BOT
        name = f"{name} {seen[name]}" if seen[name] > 1 else name
        plates.append(Nameplate(name, avatar, is_bot, is_away=bool(seat.bot) and not is_bot))
    return plates


def _name_and_avatar(seat: Seat, *, alone: bool) -> tuple[str, str]:
    if seat.child:
        return seat.child.display_name, seat.child.avatar
    if seat.occupant == Who.BOT:
        return str(BOT_NAMES.get(seat.bot, seat.bot)), f"bot-{seat.bot}"
    if seat.adult:
        return seat.adult.name or gettext("Grown-up"), "grown-up"
    return gettext("You") if alone else gettext("Guest"), "guest"
