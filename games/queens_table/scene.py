"""A seat's view, laid out for the table's templates."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.queens.cards import DEFENCE_AGAINST, Card
from games.queens.legality import why_no_target
from games.queens.rules import Goal
from games.queens.state import Phase
from games.queens.view import PlayerView, SeatView
from games.queens_table.pictures import card_picture, cards_picture, queen_picture
from games.tables.table import Viewer
from games.wording.queens import refusal_text
from games.wording.seats import Nameplate
from lessons.wording import operation_word
from sleepingqueens.templatetags.art import art


@dataclass(frozen=True)
class Plate:
    """One player, as everybody sees them."""

    seat: int
    who: Nameplate
    acting: bool
    court: SafeString
    progress: str
    points: int
    open_hand: SafeString | None


def scene(view: SeatView, viewer: Viewer) -> dict[str, Any]:
    plates = [_plate(player, view, viewer) for player in view.players]
    # Others sit in playing order from the viewer's left.
    first = 0 if view.seat is None else view.seat + 1
    around = plates[first:] + plates[:first]
    acting = view.actor is not None and view.actor == view.seat
    half = len(view.places) // 2
    beds = [_bed(place, asleep, get_language()) for place, asleep in enumerate(view.places)]
    return {
        "can": view.phase.value if acting else "",
        "goal": view.goal,
        "me": None if view.seat is None else plates[view.seat],
        "rivals": [plate for plate in around if plate.seat != view.seat],
        "actor": None if view.actor is None else viewer.names[view.actor],
        "wards": [beds[:half], beds[half:]],
        "pile_count": view.pile_count,
        "top_discard": view.top_discard and card_picture(view.top_discard),
        "hand": [(card.code, card_picture(card)) for card in view.hand],
        "signs": [(o.value, o.sign, operation_word(o)) for o in view.equation_rules.operations],
        "last_round": view.last_round,
        "joined": view.rules.joined,
        "wake_reason": view.wake_reason,
        "aims": _aims(view, viewer) if acting and view.phase is Phase.TURN else {},
        "attack": _attack(view, viewer) if acting else None,
        "winners": [plates[seat] for seat in view.winners],
        "i_won": viewer.seats == view.winners,
    }


def _plate(player: PlayerView, view: SeatView, viewer: Viewer) -> Plate:
    court = format_html_join("", "{}", ((queen_picture(queen),) for queen in player.queens))
    for _slot in range(len(player.queens), min(view.goal.queens, 6)):
        court += SafeString('<i class="throne"></i>')
    shows_hand = player.seat != view.seat
    return Plate(
        seat=player.seat,
        who=viewer.names[player.seat],
        acting=player.seat == view.actor,
        court=court,
        progress=_progress(player, view.goal),
        points=player.points,
        open_hand=cards_picture(player.hand) if player.hand and shows_hand else None,
    )


def _progress(player: PlayerView, goal: Goal) -> str:
    words = (
        _("Queens: %(queens)d of %(goal_queens)d. Points: %(points)d of %(goal_points)d.")
        if goal.points
        else _("Queens: %(queens)d of %(goal_queens)d. Points: %(points)d.")
    )
    return words % {
        "queens": len(player.queens),
        "goal_queens": goal.queens,
        "points": player.points,
        "goal_points": goal.points,
    }


@lru_cache(maxsize=256)
def _bed(place: int, asleep: bool, language: str) -> SafeString:
    label = _("Sleeping queen %(number)d") if asleep else _("Empty bed %(number)d")
    return format_html(
        '<button class="bed {}" id="place-{}" data-place="{}" aria-label="{}" disabled>{}</button>',
        "asleep" if asleep else "vacant",
        place,
        place,
        label % {"number": place + 1},
        art("cards", "queen-back" if asleep else "bed-empty"),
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


def _attack(view: SeatView, viewer: Viewer) -> dict[str, Any] | None:
    if view.attack is None:
        return None
    return {
        "kind": view.attack.kind.value,
        "attacker": viewer.names[view.attack.attacker],
        "card": card_picture(Card(view.attack.kind)),
        "queen": queen_picture(view.attack.queen),
        "defence": view.can_block and card_picture(Card(DEFENCE_AGAINST[view.attack.kind])),
    }
