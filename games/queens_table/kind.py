"""Sleeping Queens, as the table service sees it."""

from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy

from games.models import Seat
from games.queens import engine
from games.queens.bots import bot_move
from games.queens.events import Event
from games.queens.legality import why_refused
from games.queens.moves import Move, PlayEquation
from games.queens.refusals import Refusal
from games.queens.rules import Rules, SeatRules
from games.queens.state import State
from games.queens.view import seat_view
from games.queens_table.narration import narrate
from games.queens_table.scene import scene
from games.tables.beats import Beat
from games.tables.kinds import GameKind, Notice
from games.tables.table import Table, Viewer
from games.wording.queens import refusal_text
from lessons.maths.equations import Equation, Judgement, Verdict, judge
from lessons.recording import record_equation
from lessons.wording import explain

_JUDGED = (Refusal.EQUATION_FALSE, Refusal.EQUATION_NOT_IN_RULES, Refusal.EQUATION_UNREADABLE)


class Queens(GameKind[Rules, State, Move, Event]):
    name = "queens"
    title = gettext_lazy("Sleeping Queens")
    format_version = engine.FORMAT_VERSION
    engine_version = engine.ENGINE_VERSION
    rules_type = Rules
    state_type = State
    move_type = Move
    events_type = tuple[Event, ...]

    def start(
        self, rules: Rules, seats: Sequence[Seat], seed: int, previous: State | None
    ) -> tuple[State, Sequence[Event]]:
        dealer = engine.next_dealer(previous) if previous else None
        return engine.start(rules, tuple(SeatRules(rules.operations) for _ in seats), seed, dealer)

    def actor(self, state: State) -> int | None:
        return state.actor

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, Sequence[Event]] | Notice:
        step = engine.apply(state, seat, move)
        if not isinstance(step, Refusal):
            return step
        if isinstance(move, PlayEquation) and step in _JUDGED:
            judgement = _judge(state, seat, move)
            if judgement.verdict is Verdict.UNREADABLE:
                return Notice(explain(judgement))
            return Notice(explain(judgement), stays=True, equation=Equation(move.tokens).text)
        return Notice(refusal_text(step))

    def bot_move(self, state: State, seat: Seat, chance: Random) -> Move:
        return bot_move(seat.bot, seat_view(state, seat.number), state.remembered, chance)

    def has_secrets(self, state: State) -> bool:
        return not state.rules.open_hands

    def record(self, table: Table, seat: Seat, move: Move, submission: UUID) -> None:
        if not (seat.child and isinstance(move, PlayEquation)):
            return
        if why_refused(table.state, seat.number, move) in (None, *_JUDGED):
            judgement = _judge(table.state, seat.number, move)
            record_equation(
                seat.child, table.game.activity_id, Equation(move.tokens), judgement, submission
            )

    def beats(self, events: Sequence[Event], viewer: Viewer) -> list[Beat]:
        return narrate(events, viewer)

    def scene(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return scene(seat_view(state, viewer.seat), viewer)


def _judge(state: State, seat: int, move: PlayEquation) -> Judgement:
    return judge(Equation(move.tokens), state.rules.equation_rules(state.seats[seat]))


QUEENS = Queens()
