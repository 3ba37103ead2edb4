"""Who is at this browser, whom they can seat, and by which rules."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest
from django.utils.translation import gettext

from games.house_rules import houses
from games.house_rules.houses import Circle, House
from games.tables.nameplates import BOT_NAMES
from sleepingqueens.accounts.access import playing_children, present_children_of
from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.accounts.visitor import Visitor, session_children
from sleepingqueens.classes.devices import class_at

ADULT, GUEST, OPEN = "adult", "guest", "open"


@dataclass(frozen=True)
class Player:
    """Somebody who can be given a seat."""

    key: str
    name: str
    # Empty for an open seat.
    avatar: str = ""
    child: Child | None = None
    bot: str = ""

    @property
    def is_unique(self) -> bool:
        return self.child is not None or self.key == ADULT

    @property
    def is_here(self) -> bool:
        return not self.bot and self.key != OPEN


@dataclass
class Party:
    adult: Adult | None
    # On a handed-over device: its children, and those of them who are playing now.
    handed_to: list[Child]
    playing: list[Child]
    # The class whose door the children came in by.
    classroom: Classroom | None = None

    @property
    def child(self) -> Child | None:
        return next(iter(self.playing + self.handed_to), None)

    @property
    def visitor(self) -> Visitor:
        """For what may be offered: a handed-over device's children count, playing or not."""
        children = tuple(child.pk for child in self.playing or self.handed_to)
        return Visitor(self.adult.pk if self.adult else None, playing_ids=children)

    @cached_property
    def house(self) -> House:
        if self.child:
            return houses.childs_house(self.child, self.classroom)
        return houses.adults_house(self.adult) if self.adult else houses.guests_house()

    @cached_property
    def circles(self) -> list[Circle]:
        """The families and classes that a table could be opened to, likeliest first."""
        if not self.child:
            return houses.circles_of(self.adult) if self.adult else []
        classes = self.child.classrooms.filter(archived_at=None).order_by("name")
        circles: list[Circle] = [*self.child.families.order_by("pk"), *classes]
        return sorted(circles, key=lambda circle: circle != self.classroom)

    @cached_property
    def players(self) -> dict[str, Player]:
        children = present_children_of(self.adult) if self.adult else self.handed_to
        players = [Player(str(c.pk), c.display_name, c.avatar, child=c) for c in children]
        if self.adult:
            players.append(Player(ADULT, self.adult.name or gettext("Me"), "grown-up"))
        players.append(Player(GUEST, gettext("Guest"), "guest"))
        for bot, name in BOT_NAMES.items():
            players.append(Player(bot, str(name), f"bot-{bot}", bot=bot))
        if self.circles:
            players.append(Player(OPEN, gettext("Open seat")))
        return {player.key: player for player in players}

    @property
    def own_keys(self) -> list[str]:
        """The players who sit down unless they are taken away."""
        if self.child:
            return [str(child.pk) for child in self.playing or [self.child]]
        return [ADULT if self.adult else GUEST]


def party_of(request: HttpRequest) -> Party:
    adult = request.user if isinstance(request.user, Adult) else None
    children = session_children(request.session)
    return Party(adult, children, playing_children(request), class_at(request.session))
