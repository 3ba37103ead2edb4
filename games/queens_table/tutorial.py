"""The wizard's lead in a stacked game. It is worked out afresh from the hand and the moves so
far, so a player who strays or reloads is simply led on from where they are."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.queens import events as happened
from games.queens.cards import Kind
from games.queens.nudges import best_equation
from games.queens.rules import SPARKS
from games.queens.state import Phase
from games.queens.view import SeatView
from lessons.maths.equations import EQUALS, Equation
from lessons.maths.operations import Operation
from lessons.wording import operation_word
from sleepingqueens.languages import signs

# Somebody who has gone their own way for this many moves is shown the goal, and left to play.
MOST_MOVES_LED = 14
_EQUATION, _LANTERN = "equation", "lantern"


@dataclass(frozen=True)
class Tap:
    # A CSS selector, and what tapping it adds to the player's picks, if anything.
    target: str
    words: str
    pick: str = ""


def lead(
    view: SeatView, moves: int, events: Iterable[happened.Event], sparks: int = 0
) -> list[Tap] | None:
    """The taps of this seat's next move: none on another's turn, and None after the lessons."""
    lessons = [Kind.KING.value, _EQUATION, *([] if view.rules.gentle else [Kind.KNIGHT.value])]
    lessons += [_LANTERN] if view.rules.lantern else []
    learnt = {_lesson_in(event, view.seat) for event in events}
    to_learn = [lesson for lesson in lessons if lesson not in learnt]
    if view.actor is None or view.actor != view.seat:
        return []
    if not to_learn or moves >= MOST_MOVES_LED:
        return None if view.phase is Phase.TURN else []
    if view.phase is Phase.DEFEND:
        return [_defence(view)]
    if view.phase is Phase.WAKE:
        return [_bed(view)]
    taps = {"king": _king(view), _EQUATION: _equation(view), "knight": _knight(view)}
    taps[_LANTERN] = _lantern(view, sparks) if _LANTERN in to_learn else []
    return next((taps[each] for each in to_learn + lessons if taps[each]), None) or _swap(view)


def _lesson_in(event: happened.Event, seat: int | None) -> str | None:
    match event:
        case happened.Played() if event.seat == seat:
            return event.card.code
        case happened.EquationPlayed() if event.seat == seat:
            return _EQUATION
        case happened.Peeked() if event.seat == seat:
            return _LANTERN
    return None


def _card(code: object, words: str) -> Tap:
    return Tap(f"#hand [data-card='{code}'][aria-pressed=false]", words, str(code))


def _bed(view: SeatView) -> Tap:
    return Tap(f"#place-{view.sleeping_places[0]}", _("Now tap a sleeping queen to wake her!"))


def _king(view: SeatView) -> list[Tap]:
    if not view.holds(Kind.KING):
        return []
    return [_card("king", _("The queens are asleep! A king can wake one. Tap him.")), _bed(view)]


def _knight(view: SeatView) -> list[Tap]:
    if not (view.holds(Kind.KNIGHT) and view.knight_targets):
        return []
    aim = f".aim[data-when=knight] [data-aim={view.knight_targets[0]}]"
    return [
        _card("knight", _("You have a knight too! He takes a queen. Tap him.")),
        Tap(aim, _("Tap the queen your knight will take!")),
    ]


def _lantern(view: SeatView, sparks: int) -> list[Tap]:
    if not view.may_peek:
        return []
    if sparks < SPARKS:
        words = _("Tap your lantern! A right answer gives it the last spark.")
        return [Tap("#dock output, #lamp[aria-expanded=false]", words)]
    words = _("Your lantern is full! Tap a sleeping queen to peek.")
    return [Tap(f"#place-{view.sleeping_places[0]}", words)]


def _equation(view: SeatView) -> list[Tap]:
    equation = best_equation(view)
    if equation is None:
        return []
    taps = [_token(equation, index) for index in range(len(equation.tokens))]
    words = _("%(equation)s. Tap the tick for new cards!") % {
        "equation": signs.shown(equation.text)
    }
    return [*taps, Tap("#check", words)]


def _token(equation: Equation, index: int) -> Tap:
    token = equation.tokens[index]
    if isinstance(token, int):
        words = _("Now tap %(number)d.") if index else _("Maths wins new cards! Tap %(number)d.")
        return _card(token, words % {"number": token})
    word = _("equals") if token == EQUALS else operation_word(Operation(token))
    return Tap(f"[data-sign='{token}']", _("Tap “%(sign)s”.") % {"sign": word}, token)


def _defence(view: SeatView) -> Tap:
    if not view.can_block:
        return Tap("#allow", _("You cannot stop it this time. Let her go."))
    if view.attack and view.attack.kind is Kind.KNIGHT:
        return Tap("#block", _("A knight wants your queen! Tap your dragon to stop him."))
    return Tap("#block", _("A potion! Tap your wand to stop it."))


def _swap(view: SeatView) -> list[Tap]:
    spare = min(view.hand, key=lambda card: card.kind is not Kind.NUMBER)
    button = "#swap-numbers" if spare.kind is Kind.NUMBER else "#swap-power"
    return [
        _card(spare.code, _("Nothing to play? Tap a card to swap.")),
        Tap(button, _("Now swap it for a new one.")),
    ]
