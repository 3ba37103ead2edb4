"""The maths in a person's turn: what is recorded, and the help that goes with it."""

from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from games.models import Seat
from games.queens.legality import why_refused
from games.queens.moves import Discard, Move, PlayEquation
from games.queens.nudges import best_equation
from games.queens.refusals import Refusal
from games.queens.state import Phase, State
from games.queens.view import seat_view
from games.tables.kinds import Notice
from games.tables.table import Table
from lessons.maths.equations import Equation, Judgement, Verdict, judge
from lessons.maths.facts import fact_of
from lessons.recording import record_equation, record_passed_over
from lessons.wording import explain
from sleepingqueens.languages import signs

JUDGED = (Refusal.EQUATION_FALSE, Refusal.EQUATION_NOT_IN_RULES, Refusal.EQUATION_UNREADABLE)
LAST_HINT = 3
# A turn that took longer had a break in it.
LONGEST_TURN_MILLISECONDS = 180_000


def record_built(
    table: Table, seat: Seat, move: PlayEquation, submission: UUID, milliseconds: int | None
) -> None:
    if why_refused(table.state, seat.number, move) not in (None, *JUDGED):
        return
    equation = Equation(move.tokens)
    if equation.text == seat.tried:
        return
    seat.tried = equation.text
    judgement = _judge(table.state, seat.number, move)
    copied = seat.hints == LAST_HINT
    stars = int(judgement.verdict is Verdict.TRUE and not copied)
    if seat.child:
        attempt = record_equation(
            seat.child,
            table.game.activity_id,
            equation,
            judgement,
            submission,
            try_number=min(seat.misses + 1, 999),
            # In the guided game the wizard may have pointed at every card.
            help_shown=bool(seat.hints or seat.misses or table.rules.stacked),
            milliseconds=milliseconds if (milliseconds or 0) <= LONGEST_TURN_MILLISECONDS else None,
            copied=copied,
        )
        stars = (attempt and attempt.stars) or 0
    seat.stars += stars
    seat.misses += judgement.verdict is Verdict.FALSE
    seat.save_changes()


def why_not_played(state: State, seat: int, move: PlayEquation) -> Notice:
    judgement = _judge(state, seat, move)
    if judgement.verdict is Verdict.UNREADABLE:
        return Notice(explain(judgement))
    equation = Equation(move.tokens)
    is_false = judgement.verdict is Verdict.FALSE
    return Notice(
        explain(judgement),
        stays=True,
        equation=equation.text,
        equation_is_false=is_false,
        teaches=fact_of(equation) if is_false else None,
    )


def did_you_spot_it(table: Table, seat: Seat, move: Move, submission: UUID) -> Notice | None:
    if not (isinstance(move, Discard) and len(move.cards) == 1):
        return None
    equation = best_equation(seat_view(table.state, seat.number))
    if equation is None:
        return None
    if seat.child:
        # The submission's own id may already be an answer's.
        passed = uuid5(submission, "passed over")
        record_passed_over(seat.child, table.game.activity_id, equation, passed)
    words = _("Did you spot it? Your cards could make this one.")
    return Notice(words, stays=True, refused=False, equation=equation.text)


def next_hint(state: State, seat: Seat) -> Notice | None:
    view = seat_view(state, seat.number)
    if view.phase is not Phase.TURN or view.actor != seat.number:
        return None
    equation = best_equation(view)
    if equation is None:
        return Notice(_("No equation this time. Play a picture card, or swap a card."))
    seat.hints = min(seat.hints + 1, LAST_HINT)
    seat.save_changes()
    return hint_at(equation, seat.hints)


def hint_at(equation: Equation, step: int) -> Notice:
    """First a card to start with, then all but the last, then the whole equation."""
    cards = tuple(map(str, equation.cards))
    if step == 1:
        words = _("There is one! Start with the %(number)s.") % {"number": cards[0]}
        return Notice(words, point_at=cards[:1])
    written = signs.shown(equation.text)
    if step == LAST_HINT:
        return Notice(_("Try %(equation)s") % {"equation": written}, point_at=cards)
    unfinished = written.rpartition(" ")[0] + " ▢"
    shown = cards[: -1 if equation.text.endswith(f" {cards[-1]}") else -2]
    return Notice(_("Can you finish it? %(equation)s") % {"equation": unfinished}, point_at=shown)


def _judge(state: State, seat: int, move: PlayEquation) -> Judgement:
    return judge(Equation(move.tokens), state.rules.equation_rules(state.seats[seat]))
