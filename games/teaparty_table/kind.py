"""Tea Party, as the table service sees it."""

from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from games.models import Seat
from games.tables.beats import Beat
from games.tables.kinds import Asker, Cards, GameKind, Notice
from games.tables.offers import Offer, Page
from games.tables.table import Table, Viewer
from games.teaparty import engine
from games.teaparty.bots import bot_move
from games.teaparty.events import Event
from games.teaparty.moves import Answer, Choose, Move, PlayerMove, Refusal
from games.teaparty.rules import PLAYERS, Deck, Rules, SeatRules
from games.teaparty.simulation import SIMULATOR
from games.teaparty.state import ENGINE_VERSION, FORMAT_VERSION, State
from games.teaparty_table import decks, questions
from games.teaparty_table.models import CardAnswer, YoungerRules
from games.teaparty_table.narration import narrate
from games.teaparty_table.pictures import topic_picture
from games.teaparty_table.results import in_language
from games.teaparty_table.rulebook import tea_party_pages
from games.teaparty_table.scene import champions, replay_scene, scene
from games.teaparty_table.wording import asking_words, refusal_text, topic_name
from lessons.decks.manners import Topic
from lessons.maths.operations import Operation
from lessons.questions.models import Question
from sleepingqueens.accounts.visitor import Visitor

# Once the people have arrived, the bots finish their race in one go.
MOVES_TO_TELL_AT_THE_END = 150


class TeaParty(GameKind[Rules, State, Move, Event]):
    name = "teaparty"
    title = gettext_lazy("Tea Party")
    players = PLAYERS
    format_version = FORMAT_VERSION
    engine_version = ENGINE_VERSION
    rules_type = Rules
    state_type = State
    move_type = Move
    # Never the verdict on an answer.
    sent_move_type = PlayerMove
    events_type = tuple[Event, ...]
    picture = ("teaparty", "teapot")
    offer_form = decks.DeckForm
    simulator = SIMULATOR
    cards = Cards(CardAnswer, in_language, lambda name: topic_name(Topic(name)), "child_tea_party")

    def built_in_offers(self) -> list[Offer]:
        return decks.built_in_decks()

    def offers(self, visitor: Visitor) -> list[Offer]:
        return [*decks.built_in_decks(), *decks.own_decks(visitor)]

    def asks_maths(self, rules: Rules) -> bool:
        return rules.deck is Deck.MATHS

    def rulebook(
        self, rules: Rules, players: int | None, operations: Sequence[Operation]
    ) -> list[Page]:
        return tea_party_pages()

    def default_rules(self, operations: Sequence[Operation] = ()) -> Rules:
        return Rules(operations=tuple(operations), own_operations=False) if operations else Rules()

    def start(
        self, rules: Rules, seats: Sequence[Seat], seed: int, previous: State | None
    ) -> engine.Step:
        return engine.start(rules, tuple(map(_seat_rules, seats)), seed)

    def reseat(self, state: State, seat: Seat) -> State:
        seats = list(state.seats)
        seats[seat.number] = _seat_rules(seat)
        return replace(state, seats=tuple(seats))

    def actor(self, state: State) -> int | None:
        return state.actor

    def apply(self, state: State, seat: int, move: Move) -> engine.Step | Notice:
        step = engine.apply(state, seat, move)
        return Notice(refusal_text(step)) if isinstance(step, Refusal) else step

    def bot_move(self, state: State, seat: Seat, chance: Random) -> Move:
        return bot_move(seat.bot, state, chance)

    def has_secrets(self, state: State) -> bool:
        return False

    def call_time(self, state: State, at_once: bool) -> engine.Step:
        return engine.call_time(state, at_once=at_once)

    def scores(self, state: State) -> list[int]:
        return [len(player.charms) for player in state.players]

    def winners(self, state: State) -> Sequence[int]:
        return champions(state)

    def record(
        self, table: Table, seat: Seat, move: Move, submission: UUID, milliseconds: int | None
    ) -> None:
        if isinstance(move, Choose) and not engine.why_refused(table.state, seat.number, move):
            questions.record_choice(table, seat, move.place)

    def question_due(self, table: Table, seat: Seat) -> Question | None:
        state: State = table.state
        if state.deck is not Deck.MATHS or state.asking is None:
            return None
        return questions.ask_maths(table, seat, state.asking)

    def move_from_answer(self, state: State, question: Question) -> Move:
        # A gentle question begins with its help showing, so only a miss counts against it.
        gentle = state.asking is not None and state.asking.gentle
        return Answer(question.misses == 0 if gentle else question.right_first_time)

    def asker(self, state: State, seat: int, held_move: Move | None) -> Asker:
        if state.asking is None or seat != state.turn:
            return super().asker(state, seat, held_move)
        return Asker(topic_picture(state.asking.topic), asking_words(state.asking.topic))

    def moves_to_tell(self, state: State) -> int:
        return MOVES_TO_TELL_AT_THE_END if state.over else super().moves_to_tell(state)

    def beats(self, events: Sequence[Event], viewer: Viewer) -> list[Beat]:
        return narrate(events, viewer)

    def scene(self, state: State, viewer: Viewer) -> dict[str, Any]:
        return scene(state, viewer)

    def replay_scene(
        self, rules: Rules, batches: Sequence[Sequence[Event]], viewer: Viewer
    ) -> dict[str, Any]:
        return replay_scene(batches, viewer)


def _seat_rules(seat: Seat) -> SeatRules:
    own = YoungerRules.objects.filter(child=seat.child).first() if seat.child else None
    return SeatRules(own.free_teacups, own.gems) if own else SeatRules()


TEA_PARTY = TeaParty()
