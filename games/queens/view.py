"""What one seat may see. Every field is copied in by name, so a new secret stays secret."""

from msgspec import Struct

from games.queens.cards import DEFENCE_AGAINST, Card, Kind, numbers_in
from games.queens.legality import why_no_target
from games.queens.memory import seen_by
from games.queens.queens import Queen, points_of
from games.queens.rules import Goal, Rules
from games.queens.state import Attack, Phase, Places, State, WakeReason
from lessons.maths.equations import EquationRules
from lessons.maths.facts import Fact


class PlayerView(Struct, frozen=True):
    seat: int
    queens: tuple[Queen, ...]
    points: int
    card_count: int
    hand: tuple[Card, ...] | None  # only with open hands


class SeatView(Struct, frozen=True):
    seat: int | None
    hand: tuple[Card, ...]
    phase: Phase
    actor: int | None
    turn: int  # the seat whose turn it is
    players: tuple[PlayerView, ...]
    places: tuple[bool, ...]  # whether a queen sleeps there
    pile_count: int
    top_discard: Card | None
    attack: Attack | None
    wake_reason: WakeReason | None
    goal: Goal
    rules: Rules
    equation_rules: EquationRules
    winners: tuple[int, ...]
    last_round: bool
    facts: tuple[Fact, ...]  # this seat's own, neediest first
    ease: float  # this seat's own
    peeked: Places = ()  # by this seat; empty without the lantern
    may_peek: bool = False  # if its lantern is full
    opens_turn: bool = False  # this seat has yet to choose its turn's first card

    @property
    def knight_targets(self) -> tuple[Queen, ...]:
        return self._targets(Kind.KNIGHT)

    @property
    def potion_targets(self) -> tuple[Queen, ...]:
        return self._targets(Kind.POTION)

    @property
    def numbers(self) -> tuple[int, ...]:
        return numbers_in(self.hand)

    @property
    def sleeping_places(self) -> tuple[int, ...]:
        return tuple(place for place, asleep in enumerate(self.places) if asleep)

    @property
    def empty_places(self) -> tuple[int, ...]:
        return tuple(place for place, asleep in enumerate(self.places) if not asleep)

    @property
    def can_block(self) -> bool:
        if self.attack is None or self.attack.defender != self.seat:
            return False
        return self.holds(DEFENCE_AGAINST[self.attack.kind])

    def holds(self, kind: Kind) -> bool:
        return any(card.kind is kind for card in self.hand)

    def _targets(self, kind: Kind) -> tuple[Queen, ...]:
        """The queens this card could be aimed at, whether or not it is held."""
        if self.seat is None:
            return ()
        own = self.players[self.seat].queens
        others = (q for player in self.players if player.seat != self.seat for q in player.queens)
        return tuple(queen for queen in others if why_no_target(kind, queen, own) is None)


def seat_view(state: State, seat: int | None) -> SeatView:
    """`seat` is None for an onlooker."""
    if seat is not None and not 0 <= seat < len(state.seats):
        raise ValueError(f"there is no seat {seat}")
    rules = state.rules
    own_turn = state.phase is Phase.TURN and seat == state.actor
    peeked = seen_by(seat, state.peeks, state.places) if rules.lantern else ()
    unseen = (queen and not seen for queen, seen in zip(state.places, peeked, strict=False))
    return SeatView(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        phase=state.phase,
        actor=state.actor,
        turn=state.turn,
        players=tuple(
            PlayerView(
                index, queens, points_of(queens), len(hand), hand if rules.open_hands else None
            )
            for index, (queens, hand) in enumerate(zip(state.queens, state.hands, strict=True))
        ),
        places=tuple(queen is not None for queen in state.places),
        pile_count=len(state.pile),
        top_discard=state.discards[-1] if state.discards else None,
        attack=state.attack,
        wake_reason=state.wake.reason if state.wake else None,
        goal=rules.goal(len(state.seats)),
        rules=rules,
        equation_rules=rules.equation_rules(None if seat is None else state.seats[seat]),
        winners=state.winners,
        last_round=state.last_round,
        facts=() if seat is None else state.seats[seat].facts,
        ease=0.0 if seat is None else state.seats[seat].ease,
        peeked=peeked,
        may_peek=rules.lantern and own_turn and not state.has_peeked and any(unseen),
        opens_turn=own_turn and not state.going_again,
    )
