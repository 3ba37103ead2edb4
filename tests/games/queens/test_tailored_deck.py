from itertools import combinations, takewhile
from random import Random

import pytest
from msgspec.structs import replace

from games.queens.cards import Kind, numbers_in
from games.queens.engine import start
from games.queens.events import Drew, JesterTurned, Reshuffled
from games.queens.moves import Discard, Jester
from games.queens.rules import PRESETS, Rules, SeatRules
from games.queens.simulation import play as play_bots
from games.queens.simulation import tally
from lessons.maths import catalogue
from lessons.maths.equations import EquationRules
from lessons.maths.faces import choose_face
from lessons.maths.facts import Fact
from lessons.maths.finder import find_equations
from lessons.maths.levels import RANGES, Level, default_plan
from lessons.maths.operations import Operation
from tests.games.queens.positions import after, play, position

ADD, SUB, MUL, DIV = Operation
PRACTICE = PRESETS["practice"]
LEVELS = [
    *(Level(operation, within=within) for operation in (ADD, SUB) for within in RANGES),
    *(
        Level(operation, tables=tables, up_to=12)
        for operation in (MUL, DIV)
        for tables in ((1,), (7,), (12,), tuple(range(2, 13)))
    ),
]
each_level = pytest.mark.parametrize("level", LEVELS, ids=repr)


def seat_on(level):
    facts = level.facts
    return SeatRules((level.operation,), tuple(Random(0).sample(facts, min(len(facts), 100))))


def cards_of(fact):
    return tuple(sorted(fact.equation.cards))


def fill(seat, held, size, chance):
    while len(held) < size:
        held = (*held, choose_face(held, seat.facts, seat.operations, chance))
    return held


SEVENS = seat_on(Level(MUL, tables=(7,)))
WITHIN_FIVE = seat_on(Level(ADD, within=5))


def as_printed(cards):
    return [card.as_printed for card in cards]


@pytest.mark.parametrize("seed", range(10))
def test_one_seed_gives_the_same_queens_power_cards_and_pile_under_both_decks(seed):
    seats = (SEVENS, WITHIN_FIVE, SeatRules())
    printed, _ = start(replace(PRACTICE, tailored=False), seats, seed)
    tailored, _ = start(PRACTICE, seats, seed)
    assert tailored.hands != printed.hands
    assert (tailored.places, tailored.dealer) == (printed.places, printed.dealer)
    assert [as_printed(hand) for hand in tailored.hands] == list(map(list, printed.hands))
    assert tailored.pile == printed.pile

    events = (e for step in play_bots(PRACTICE, ["clever"] * 3, seed, seats) for e in step.events)
    drawn = []
    for event in takewhile(lambda event: not isinstance(event, Reshuffled), events):
        if isinstance(event, Drew | JesterTurned):
            drawn += event.cards if isinstance(event, Drew) else [event.card]
    assert drawn
    assert as_printed(drawn) == list(reversed(printed.pile))[: len(drawn)]


@each_level
def test_three_numbers_dealt_make_a_fact_of_the_plan_and_every_fact_comes_up(level):
    seat, chance = seat_on(level), Random(0)
    dealt = {tuple(sorted(fill(seat, (), 3, chance))) for _ in range(40 * len(seat.facts))}
    assert dealt == set(map(cards_of, seat.facts))


@each_level
def test_no_hand_stays_jammed_whichever_numbers_are_thrown_away(level):
    seat, chance = seat_on(level), Random(0)
    rules = EquationRules(seat.operations)
    for size in (3, 4, 5):
        held, jammed = fill(seat, (), size, chance), 0
        for _ in range(150):
            held = fill(seat, tuple(chance.sample(held, chance.randint(1, size - 1))), size, chance)
            jammed = 0 if find_equations(held, rules) or len(set(held)) < size else jammed + 1
            assert jammed <= 6


def test_two_answers_get_the_number_that_suits_both():
    faces = {choose_face((56, 63), SEVENS.facts, (MUL,), Random(seed)) for seed in range(20)}
    assert faces == {7}


def test_times_table_answers_are_not_made_into_sums_beyond_the_plan():
    facts = (*WITHIN_FIVE.facts, *SEVENS.facts)
    assert {choose_face((21, 70), facts, (ADD, MUL), Random(seed)) for seed in range(20)} == {7}


def test_decoys_begin_another_fact_of_the_plan():
    others = {cards_of(fact) for fact in SEVENS.facts} - {(7, 8, 56)}
    pairs = {pair for cards in others for pair in combinations(cards, 2)}
    for seed in range(50):
        assert tuple(sorted(fill(SEVENS, (7, 8, 56), 5, Random(seed))[3:])) in pairs


def test_the_neediest_fact_comes_up_most_without_swamping_the_rest():
    counts = tally(PRACTICE, ["clever"] * 2, 60, 0, [SEVENS] * 2)
    assert counts.facts[SEVENS.facts[0]] > 2 * counts.facts[SEVENS.facts[-1]] > 0
    assert max(counts.facts.values()) < 0.3 * counts.equations


def test_seats_at_one_table_are_dealt_their_own_plans():
    seen = [set(), set()]
    for seed in range(15):
        for step in play_bots(PRACTICE, ["clever"] * 2, seed, (SEVENS, WITHIN_FIVE)):
            for faces, hand in zip(seen, step.state.hands, strict=True):
                faces.update(numbers_in(hand))
    assert seen == [{*range(1, 11), *range(7, 71, 7)}, {1, 2, 3, 4, 5}]


def test_a_seat_with_several_operations_is_dealt_them_all():
    facts = (Fact.of(ADD, 20, 30), Fact.of(DIV, 56, 7))
    seat = SeatRules((ADD, DIV), facts)
    dealt = {tuple(sorted(fill(seat, (), 3, Random(seed)))) for seed in range(30)}
    assert dealt == {(20, 30, 50), (7, 8, 56)}


@pytest.mark.parametrize("facts", [(), WITHIN_FIVE.facts, (Fact.of(DIV, 7, 2),)])
def test_a_seat_with_no_facts_to_deal_gets_the_default_plan(facts):
    chance = Random(0)
    dealt = {tuple(sorted(fill(SeatRules((MUL,), facts), (), 3, chance))) for _ in range(700)}
    assert dealt == set(map(cards_of, default_plan([MUL]).facts))


def test_the_tables_operations_decide_the_faces_unless_seats_have_their_own():
    rules = Rules((ADD,), tailored=True)
    hands = [hand for seed in range(20) for hand in start(rules, (SEVENS,) * 2, seed)[0].hands]
    assert max(number for hand in hands for number in numbers_in(hand)) <= 20


def only_fifties(text):
    seat = SeatRules((ADD,), (Fact.of(ADD, 50, 50),))
    return position(text, (seat, seat), tailored=True)


def test_a_jester_shows_and_counts_the_printed_number():
    _, events = play(only_fifties("0: jester\n1:\npile: 3"), Jester())
    (turned,) = (event for event in events if isinstance(event, JesterTurned))
    assert (turned.card.face, turned.counted_to) == (3, 0)


def test_a_discard_shows_its_face_until_it_is_shuffled_into_the_pile():
    state = only_fifties("0: king wand wand dragon dragon\n1: 1\npile: 3 4 5\ndiscards: rest")
    state = after(state, Discard(("king",)), Discard(("1",)))
    card = state.hands[0][-1]
    assert (card.printed, card.face in (50, 100)) == (3, True)
    state = after(state, Discard((card.code,)))
    assert state.discards[-1] == card
    state = after(state, Discard((state.hands[1][0].code,)))
    assert state.shuffles == 1
    assert all(card.face == card.printed for card in state.pile if card.kind is Kind.NUMBER)


@pytest.mark.parametrize(
    "make",
    [
        lambda: SeatRules(facts=("7x8",)),
        lambda: SeatRules(ease=1.5),
        lambda: SeatRules(ease=float("nan")),
        lambda: Rules(questions=4),
        lambda: Rules(questions=-1),
    ],
)
def test_impossible_practice_rules_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()


@pytest.mark.parametrize("key", [key for key, level in catalogue.LEVELS.items() if level.topics])
def test_nearly_every_hand_of_a_topic_holds_an_equation(key):
    seat = SeatRules((catalogue.LEVELS[key].operation,), catalogue.LEVELS[key].facts)
    counts = tally(PRESETS["practice"], ("clever", "clever"), 12, 0, (seat, seat))
    assert counts.summary().solvable_share >= 0.95
