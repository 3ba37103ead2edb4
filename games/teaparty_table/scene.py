"""What one browser sees of a game."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.tables.table import Viewer
from games.teaparty.board import GATE, PATH, START
from games.teaparty.events import Event
from games.teaparty.replay import replay
from games.teaparty.rules import Deck
from games.teaparty.state import Asking, Player, State, playing_order
from games.teaparty_table.board import CHAIRS, board_html, point_of
from games.teaparty_table.pictures import invitation_picture, topic_picture
from games.teaparty_table.wording import asking_words, topic_name
from lessons.decks.manners import NEIGHBOURHOODS, gem_of, translated

# Pawns stand a little apart, so that all show when they share a space.
PAWN_GAP = 30


def scene(state: State, viewer: Viewer) -> dict[str, Any]:
    plates = _plates(state.players, state.actor, viewer)
    mine = state.actor is not None and state.actor == viewer.seat
    asking = state.asking
    won = champions(state) if state.over else ()
    return {
        "board": board_html(),
        "plates": [plates[seat] for seat in state.order],
        "actor": None if state.actor is None else viewer.names[state.actor],
        "can": "" if not mine else "answer" if asking else "draw",
        "last_drawn": state.last_drawn and invitation_picture(state.last_drawn),
        "last_round": state.last_round,
        "is_maths": state.deck is Deck.MATHS,
        "is_asking": asking is not None,
        "cheering": bool(viewer.seats) and all(seat in state.arrived for seat in viewer.seats),
        "sheet": _sheet(asking, viewer.names[state.turn].name) if mine and asking else None,
        "ending": _why_it_ended(state) if state.over else "",
        "winners": [plates[seat] for seat in won],
        "i_won": len(won) == 1 and viewer.seats == won,
    }


def champions(state: State) -> tuple[int, ...]:
    """Time can be called before everybody has had a turn. The engine's leader then has no win."""
    cut_short = not state.arrived and any(player.place == START for player in state.players)
    return () if cut_short else state.winners


def _why_it_ended(state: State) -> str:
    if not champions(state):
        return _("Not everybody had a turn, so nobody wins this game.")
    if state.arrived:
        return _("The first to the party wins.")
    return _("Time is up! The most charms win, and then the furthest along.")


def replay_scene(batches: Sequence[Sequence[Event]], viewer: Viewer) -> dict[str, Any]:
    then = replay(batches)[-1]
    # A change of seat is a move with no events.
    mover = next((getattr(event, "seat", None) for event in batches[-1]), None)
    plates = _plates(then.players, mover, viewer)
    return {
        "board": board_html(),
        "plates": [plates[seat] for seat in playing_order(then.players)],
    }


def _plates(players: Sequence[Player], actor: int | None, viewer: Viewer) -> list[dict[str, Any]]:
    """Each seat's bracelet and pawn."""
    return [
        {
            "seat": seat,
            "who": viewer.names[seat],
            "acting": seat == actor,
            "player": player,
            "charms": [(each.value, each in player.charms) for each in NEIGHBOURHOODS],
            "where": (land := PATH[player.place].neighbourhood) and topic_name(land),
            "steps_left": GATE - player.place,
            "at": CHAIRS[seat] if player.has_key else point_of(player.place),
            "aside": _aside(players, seat),
        }
        for seat, player in enumerate(players)
    ]


def _aside(players: Sequence[Player], seat: int) -> int:
    sharing = [n for n, other in enumerate(players) if other.place == players[seat].place]
    return (2 * sharing.index(seat) + 1 - len(sharing)) * PAWN_GAP // 2


def _sheet(asking: Asking, name: str) -> dict[str, Any] | None:
    """Holds nothing that marks the right choice until one has been made."""
    heading = {
        "picture": topic_picture(asking.topic),
        "words": asking_words(asking.topic) % {"name": name},
        "place": topic_name(asking.topic),
    }
    if asking.gem:
        return heading | {"gem": gem_of(asking.topic, get_language())}
    if asking.card is None:
        return None
    card = translated(asking.card, get_language())
    asked = heading | {"question": card.question, "talk_over": asking.gentle}
    if asking.chosen is None:
        return asked | {"choices": [card.choices[index] for index in asking.order]}
    return asked | {
        "right": asking.is_right(asking.chosen),
        "answer": card.answer,
        "reason": card.reason,
    }
