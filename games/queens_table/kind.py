"""Sleeping Queens, as the table service sees it."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.house_rules import choices
from games.house_rules.rows import summary, with_rows_from
from games.models import Seat
from games.queens import engine
from games.queens.bots import bot_move
from games.queens.events import Event
from games.queens.moves import Jester, King, Knight, Move, Peek, PlayEquation, Potion
from games.queens.queens import points_of
from games.queens.refusals import Refusal
from games.queens.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, SPARKS, Rules
from games.queens.simulation import SIMULATOR
from games.queens.state import Phase, State
from games.queens.view import seat_view
from games.queens_table import maths_help
from games.queens_table.narration import narrate
from games.queens_table.replay import replay_scene
from games.queens_table.results import champions
from games.queens_table.rulebook import pages_for
from games.queens_table.scene import scene
from games.queens_table.seat_rules import seat_rules
from games.queens_table.tutorial import lead
from games.queens_table.wording import refusal_text
from games.tables.beats import Beat
from games.tables.kinds import Asker, GameKind, Lantern, MathsRules, Notice
from games.tables.offers import Offer, OfferForm, Page
from games.tables.table import Table, Viewer
from lessons.maths.equations import Equation
from lessons.maths.operations import Operation
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.templatetags.art import art

_ASKERS = {
    King: ("king-1", _("The king asks %(name)s")),
    Knight: ("knight", _("The knight asks %(name)s")),
    Potion: ("potion", _("A spell for %(name)s")),
    Jester: ("jester", _("The jester asks %(name)s")),
}


class HouseRulesForm(OfferForm):
    """The house rules are this game's own, so there is nothing more to choose."""

    @property
    def offers(self) -> list[Offer]:
        return []

    def rules(self, house_rules: MathsRules) -> MathsRules:
        return house_rules


class Queens(GameKind[Rules, State, Move, Event]):
    name = "queens"
    title = _("Sleeping Queens")
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    format_version = engine.FORMAT_VERSION
    engine_version = engine.ENGINE_VERSION
    rules_type = Rules
    state_type = State
    move_type = sent_move_type = Move
    events_type = tuple[Event, ...]
    picture = ("scenes", "logo")
    offer_form = HouseRulesForm
    takes_house_rules = True
    simulator = SIMULATOR

    def built_in_offers(self) -> list[Offer]:
        return [Offer(*each) for each in choices.presets()]

    def offers(self, visitor: Visitor) -> list[Offer]:
        if visitor.adult_id is None:
            return self.built_in_offers()
        return [Offer(*each) for each in choices.rule_sets_for(visitor.adult_id)]

    def under_house_rules(self, wanted: Rules, house: Rules, rows: Collection[str]) -> Rules:
        try:
            return with_rows_from(wanted, house, rows)
        except ValueError:
            # A goal can count on the extra queens, so the two cannot always be parted.
            return with_rows_from(wanted, house, {*rows, "goal", "extra_queens"})

    def for_practice(self, rules: Rules) -> Rules:
        return replace(rules, tailored=True, questions=max(rules.questions, 1))

    def rules_summary(self, rules: Rules) -> list[str]:
        return summary(rules)

    def rulebook(
        self, rules: Rules, players: int | None, operations: Sequence[Operation]
    ) -> list[Page]:
        return pages_for(rules, players, operations)

    def default_rules(self, operations: Sequence[Operation] = ()) -> Rules:
        if not operations:
            return PRESETS["lantern"]
        return replace(PRESETS["lantern"], operations=tuple(operations), own_operations=False)

    def start(
        self, rules: Rules, seats: Sequence[Seat], seed: int, previous: State | None
    ) -> tuple[State, Sequence[Event]]:
        dealer = engine.next_dealer(previous) if previous else None
        return engine.start(rules, tuple(seat_rules(rules, s, seats) for s in seats), seed, dealer)

    def reseat(self, state: State, seat: Seat) -> State:
        seats = list(state.seats)
        seats[seat.number] = seat_rules(state.rules, seat)
        return replace(state, seats=tuple(seats))

    def actor(self, state: State) -> int | None:
        return state.actor

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, Sequence[Event]] | Notice:
        step = engine.apply(state, seat, move)
        if not isinstance(step, Refusal):
            return step
        if isinstance(move, PlayEquation) and step in maths_help.JUDGED:
            return maths_help.why_not_played(state, seat, move)
        return Notice(refusal_text(step))

    def call_time(self, state: State, at_once: bool) -> tuple[State, Sequence[Event]]:
        return engine.call_time(state, at_once=at_once)

    def scores(self, state: State) -> list[int]:
        return [points_of(queens) for queens in state.queens]

    def winners(self, state: State) -> Sequence[int]:
        return champions(state.winners, state.queens)

    def bot_move(self, state: State, seat: Seat, chance: Random) -> Move:
        return bot_move(seat.bot, seat_view(state, seat.number), state.remembered, chance)

    def has_secrets(self, state: State) -> bool:
        return not state.rules.open_hands

    def beats(self, events: Sequence[Event], viewer: Viewer) -> list[Beat]:
        return narrate(events, viewer)

    def scene(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return scene(seat_view(state, viewer.seat), viewer)

    def replay_scene(
        self, rules: Rules, batches: Sequence[Sequence[Event]], viewer: Viewer
    ) -> dict[str, Any]:
        return replay_scene(rules, batches, viewer)

    def guide(self, table: Table, viewer: Viewer) -> dict[str, Any] | None:
        if not table.rules.stacked:
            return None
        recent = table.events_from(table.recent_moves.start)
        events = (event for _number, batch in recent for event in batch)
        sparks = 0 if viewer.seat is None else table.seats[viewer.seat].sparks
        view = seat_view(table.state, viewer.seat)
        return {"taps": lead(view, table.game.version, events, sparks)}

    def record(
        self, table: Table, seat: Seat, move: Move, submission: UUID, milliseconds: int | None
    ) -> None:
        if isinstance(move, PlayEquation):
            maths_help.record_built(table, seat, move, submission, milliseconds)

    def remark(self, table: Table, seat: Seat, move: Move, submission: UUID) -> Notice | None:
        return maths_help.did_you_spot_it(table, seat, move, submission)

    def hint(self, table: Table, seat: Seat) -> Notice | None:
        return maths_help.next_hint(table.state, seat)

    def questions_before(self, table: Table, seat: Seat, move: Move) -> int:
        return 0 if table.rules.lantern else engine.questions_for(table.state, move)

    def lantern(self, rules: Rules) -> Lantern | None:
        return Lantern(SPARKS, rules.questions) if rules.lantern else None

    def opens_turn(self, state: State, seat: int) -> bool:
        return seat == state.actor and state.phase is Phase.TURN and not state.going_again

    def needs_lantern(self, move: Move) -> bool:
        return isinstance(move, Peek)

    def asker(self, state: State, seat: int, held_move: Move | None) -> Asker:
        for move_type, (picture, words) in _ASKERS.items():
            if isinstance(held_move, move_type):
                return Asker(art("cards", picture), str(words))
        return super().asker(state, seat, held_move)

    def equation_to_check(self, rules: Rules, move: Move) -> Equation | None:
        return (
            Equation(move.tokens) if rules.bot_checks and isinstance(move, PlayEquation) else None
        )


QUEENS = Queens()
