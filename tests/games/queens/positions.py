"""Positions written as text, for tests of the rules and of the pages that show them.

0: king 2 3 5 dragon | cat rose     a seat's hand | its queens
1: knight 7                         short hands are filled with the highest spare numbers
asleep: heart - moon                places from 0, "-" for an empty one; the other queens
                                    follow, and the remaining empty places come last
pile: 4 king                        top first; the other cards lie beneath
discards: rest                      ...or in the discards, so the pile runs out
turn: 1                             default 0
"""

from msgspec.structs import replace

from games.queens.cards import HAND_SIZE, Kind, deck
from games.queens.engine import apply
from games.queens.moves import PlayEquation
from games.queens.queens import Queen, queens_in_play
from games.queens.refusals import Refusal
from games.queens.rules import Rules, SeatRules
from games.queens.state import State
from lessons.maths.parsing import parse_equation


def position(text, seats=None, **house_rules):
    rules = Rules(**house_rules)
    lines = dict(line.strip().split(":") for line in text.strip().splitlines())
    spare = deck(gentle=rules.gentle)

    def take(words):
        return [spare.pop(codes(spare).index(code)) for code in words.split()]

    players = [lines[key].partition("|") for key in lines if key.isdigit()]
    hands = [take(hand) for hand, _, _ in players]
    queens = tuple(tuple(map(Queen, held.split())) for _, _, held in players)
    pile = take(lines.get("pile", ""))
    spare.sort(key=lambda card: (card.kind is Kind.NUMBER, card.face))
    for hand in hands:
        hand += [spare.pop() for _ in range(HAND_SIZE - len(hand))]

    everyone = queens_in_play(extra=rules.extra_queens)
    places = [None if word == "-" else Queen(word) for word in lines.get("asleep", "").split()]
    places += [q for q in everyone if q not in places and not any(q in held for held in queens)]
    places += [None] * (len(everyone) - len(places))

    rest_discarded = lines.get("discards", "").strip() == "rest"
    turn = int(lines.get("turn", 0))
    return State(
        rules=rules,
        seats=seats or (SeatRules(rules.operations),) * len(hands),
        seed=1,
        shuffles=0,
        dealer=(turn - 1) % len(hands),
        turn=turn,
        hands=tuple(map(tuple, hands)),
        queens=queens,
        places=tuple(places),
        remembered=(None,) * len(places),
        pile=(*([] if rest_discarded else spare), *reversed(pile)),
        discards=tuple(spare) if rest_discarded else (),
    )


def play(state, *moves):
    """Makes each move for whoever must act. Returns the last state and all the events."""
    events = []
    for move in moves:
        result = apply(state, state.actor, move)
        assert not isinstance(result, Refusal), f"{move} was refused: {result}"
        state = result[0]
        events += result[1]
    return state, events


def after(state, *moves):
    return play(state, *moves)[0]


def equation(text, hand=None):
    return PlayEquation(parse_equation(text, hand).tokens)


def codes(cards):
    return [card.code for card in cards]


def permute_hidden(state, seat, chance):
    """The same table to `seat` (None: an onlooker), with all it cannot see dealt afresh."""
    hidden = [] if state.rules.open_hands else [s for s in range(len(state.hands)) if s != seat]
    cards = [*state.pile, *(card for other in hidden for card in state.hands[other])]
    seen = [queen for place, queen in enumerate(state.places) if (seat, place) in state.peeks]
    sleepers = [queen for queen in state.places if queen and queen not in seen]
    chance.shuffle(cards)
    chance.shuffle(sleepers)
    hands = tuple(
        tuple(cards.pop() for _ in hand) if other in hidden else hand
        for other, hand in enumerate(state.hands)
    )
    return replace(
        state,
        seed=chance.getrandbits(63),
        hands=hands,
        peeks=tuple(each for each in state.peeks if each[0] == seat),
        pile=tuple(cards),
        places=tuple(queen if queen in (None, *seen) else sleepers.pop() for queen in state.places),
    )
