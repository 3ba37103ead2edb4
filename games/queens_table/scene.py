"""A seat's view, laid out for the table's templates."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.queens.cards import DEFENCE_AGAINST, Card
from games.queens.legality import why_no_target
from games.queens.queens import Queen, points_of
from games.queens.rules import Goal
from games.queens.state import Phase, Places
from games.queens.view import SeatView
from games.queens_table.pictures import card_picture, cards_picture, queen_picture
from games.queens_table.results import champions, why_it_ended
from games.queens_table.wording import refusal_text
from games.tables.nameplates import Nameplate
from games.tables.table import Viewer
from lessons.maths.operations import Operation
from lessons.wording import operation_word
from sleepingqueens.templatetags.art import art
from sleepingqueens.web.html_cache import fragment, remembered


class Plate(NamedTuple):
    """One player, as everybody sees them."""

    seat: int
    who: Nameplate
    queens: tuple[Queen, ...]
    open_hand: tuple[Card, ...] | None
    acting: bool
    goal: Goal

    @property
    def html(self) -> SafeString:
        return fragment("games/queens/plate.html", plate=self)

    @property
    def court(self) -> SafeString:
        empty = min(self.goal.queens, 6) - len(self.queens)
        thrones = [SafeString('<i class="throne"></i>')] * empty
        return _joined([*map(queen_picture, self.queens), *thrones])

    @property
    def points(self) -> int:
        return points_of(self.queens)

    @property
    def progress(self) -> str:
        return _progress(self.queens, self.goal)

    @property
    def open_cards(self) -> SafeString:
        return cards_picture(self.open_hand or ())


class Garden(NamedTuple):
    places: tuple[bool, ...]
    top_discard: SafeString | None
    peeked: Places = ()

    @property
    def half(self) -> int:
        return len(self.places) // 2

    @property
    def left(self) -> SafeString:
        return _ward(self.places[: self.half], self.peeked[: self.half], 0)

    @property
    def right(self) -> SafeString:
        return _ward(self.places[self.half :], self.peeked[self.half :], self.half)


class Threat(NamedTuple):
    kind: str
    attacker: Nameplate
    card: SafeString
    queen: SafeString
    defence: SafeString | None


class Bench(NamedTuple):
    attack: Threat | None
    operations: tuple[Operation, ...]
    joined: bool

    @property
    def signs(self) -> list[tuple[str, str, str]]:
        return [(each.value, each.sign, operation_word(each)) for each in self.operations]


def scene(view: SeatView, viewer: Viewer) -> dict[str, Any]:
    """Its parts are frozen, so that what has not changed is not drawn again."""
    plates = [
        Plate(
            player.seat,
            viewer.names[player.seat],
            player.queens,
            None if player.seat == view.seat else player.hand,
            player.seat == view.actor,
            view.goal,
        )
        for player in view.players
    ]
    # Others sit in playing order from the viewer's left.
    first = 0 if view.seat is None else view.seat + 1
    around = plates[first:] + plates[:first]
    rivals = [plate.html for plate in around if plate.seat != view.seat]
    acting = view.actor is not None and view.actor == view.seat
    aims = _aims(view, viewer) if acting and view.phase is Phase.TURN else {}
    me = None if view.seat is None else plates[view.seat]
    won = champions(view.winners, [player.queens for player in view.players])
    garden = Garden(
        view.places, card_picture(view.top_discard) if view.top_discard else None, view.peeked
    )
    bench = Bench(
        _threat(view, viewer) if acting else None,
        view.equation_rules.operations if view.hand and not view.winners else (),
        view.rules.joined,
    )
    return {
        "can": view.phase.value if acting else "",
        "goal": view.goal,
        "me": me,
        "own_seat": "" if view.seat is None else str(view.seat),
        "rivals": _joined(rivals),
        "rival_count": str(len(rivals)),
        "actor": None if view.actor is None else viewer.names[view.actor],
        "garden": fragment("games/queens/garden.html", garden=garden),
        "slots": _slots(view.hand),
        "bench": fragment("games/queens/bench.html", bench=bench),
        "turn": _turn(view, viewer, aims) if acting else None,
        "aims": aims,
        "ending": why_it_ended(view) if view.winners else "",
        "winners": [plates[seat] for seat in won],
        "i_won": len(won) == 1 and list(viewer.seats) == won,
    }


class Turn(NamedTuple):
    """What the prompt says to the player who must act."""

    # Only on a shared device.
    name: str | None
    last_round: bool
    knight_has_aim: bool
    potion_has_aim: bool
    # Whether the others have queens at all, in reach or not.
    rivals_have_queens: bool
    wake_reason: str | None
    threat: Threat | None
    may_peek: bool
    opens: bool


def _turn(view: SeatView, viewer: Viewer, aims: dict[str, list[dict[str, Any]]]) -> Turn:
    return Turn(
        viewer.names[view.seat].name if view.seat is not None and len(viewer.seats) > 1 else None,
        view.last_round,
        any(not aim["why_not"] for aim in aims.get("knight", ())),
        any(not aim["why_not"] for aim in aims.get("potion", ())),
        any(aims.values()),
        view.wake_reason,
        _threat(view, viewer),
        view.may_peek,
        view.opens_turn,
    )


def _joined(pieces: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(pieces))


@remembered(512)
def _ward(places: tuple[bool, ...], peeked: Places, first: int) -> SafeString:
    beds = enumerate(zip_longest(places, peeked), first)
    return _joined(
        _seen(place, seen) if seen else _bed(place, asleep) for place, (asleep, seen) in beds
    )


@remembered(1536)
def _slots(hand: tuple[Card, ...]) -> SafeString:
    return format_html_join(
        "",
        '<button id="slot-{}" data-card="{}" aria-pressed="false">{}</button>',
        ((slot, card.code, card_picture(card)) for slot, card in enumerate(hand)),
    )


def _progress(queens: tuple[Queen, ...], goal: Goal) -> str:
    words = (
        _("Queens: %(queens)d of %(goal_queens)d. Points: %(points)d of %(goal_points)d.")
        if goal.points
        else _("Queens: %(queens)d of %(goal_queens)d. Points: %(points)d.")
    )
    return words % {
        "queens": len(queens),
        "goal_queens": goal.queens,
        "points": points_of(queens),
        "goal_points": goal.points,
    }


@remembered(256)
def _bed(place: int, asleep: bool) -> SafeString:
    label = _("Sleeping queen %(number)d") if asleep else _("Empty bed %(number)d")
    return format_html(
        '<button class="bed {}" id="place-{}" data-place="{}" aria-label="{}" disabled>{}</button>',
        "asleep" if asleep else "vacant",
        place,
        place,
        label % {"number": place + 1},
        art("cards", "queen-back" if asleep else "bed-empty"),
    )


@remembered(256)
def _seen(place: int, queen: Queen) -> SafeString:
    return format_html(
        '<button class="bed asleep seen" id="place-{}" data-place="{}" disabled>{}</button>',
        place,
        place,
        queen_picture(queen, asleep=True),
    )


def _aims(view: SeatView, viewer: Viewer) -> dict[str, list[dict[str, Any]]]:
    """For each attacking card in the hand, the others' queens and why any is out of reach."""
    own = next(player.queens for player in view.players if player.seat == view.seat)
    return {
        kind.value: [
            {
                "queen": queen.value,
                "picture": queen_picture(queen),
                "owner": viewer.names[player.seat],
                "why_not": (refusal := why_no_target(kind, queen, own)) and refusal_text(refusal),
            }
            for player in view.players
            if player.seat != view.seat
            for queen in player.queens
        ]
        for kind in DEFENCE_AGAINST
        if view.holds(kind)
    }


def _threat(view: SeatView, viewer: Viewer) -> Threat | None:
    if view.attack is None:
        return None
    return Threat(
        view.attack.kind.value,
        viewer.names[view.attack.attacker],
        card_picture(Card(view.attack.kind)),
        queen_picture(view.attack.queen),
        card_picture(Card(DEFENCE_AGAINST[view.attack.kind])) if view.can_block else None,
    )
