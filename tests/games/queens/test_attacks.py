import pytest

from games.queens.engine import apply, legal_moves
from games.queens.moves import Defend, Discard, King, Knight, Potion
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens.state import Phase
from games.queens.view import seat_view
from tests.games.queens.positions import after, codes, position

KNIGHT = Knight(Queen.MOON)
POTION = Potion(Queen.MOON, 1)


def table(defender_holds=""):
    return position(f"""
        0: knight potion
        1:
        2: {defender_holds} | moon cake
        asleep: - - heart
        pile: 1 2
    """)


def test_a_knight_takes_the_queen():
    state = after(table(), KNIGHT, Defend(False))
    assert state.queens == (("moon",), (), ("cake",))


def test_a_potion_puts_the_queen_in_the_chosen_place_for_all_to_remember():
    state = after(table(), POTION, Defend(False))
    assert state.queens == ((), (), ("cake",))
    assert state.places[:2] == state.remembered[:2] == (None, "moon")


@pytest.mark.parametrize(
    ("attack", "cards"), [(KNIGHT, ["knight", "dragon"]), (POTION, ["potion", "wand"])]
)
def test_a_block_discards_both_cards_and_play_goes_on_from_the_attacker(attack, cards):
    state = after(table("dragon wand"), attack, Defend(True))
    assert state.queens == ((), (), ("moon", "cake"))
    assert codes(state.discards) == cards
    assert state.actor == 1


def test_the_attacker_draws_before_the_defender():
    state = after(table("dragon"), KNIGHT, Defend(True))
    assert (state.hands[0][-1].code, state.hands[2][-1].code) == ("1", "2")


def test_the_defender_loses_no_turn():
    state = position("""
        0: knight
        1: dragon | moon
    """)
    state = after(state, KNIGHT, Defend(True))
    assert (state.phase, state.actor, len(state.hands[1])) == (Phase.TURN, 1, 5)


def test_a_dragon_stops_only_a_knight_and_a_wand_only_a_potion():
    assert apply(after(table("wand"), KNIGHT), 2, Defend(True)) is Refusal.NO_DRAGON
    assert apply(after(table("dragon"), POTION), 2, Defend(True)) is Refusal.NO_WAND


def test_defending_is_a_choice():
    state = after(table("dragon"), KNIGHT, Defend(False))
    assert state.queens[0] == ("moon",)
    assert "dragon" in codes(state.hands[2])


@pytest.mark.parametrize("attack", [KNIGHT, POTION])
def test_the_defender_is_asked_even_with_no_defence(attack):
    state = after(table("king"), attack)
    assert (state.phase, state.actor) == (Phase.DEFEND, 2)
    assert legal_moves(seat_view(state, 2)) == (Defend(False),)
    assert apply(state, 2, King(2)) is Refusal.MUST_DEFEND
    assert apply(state, 0, Defend(False)) is Refusal.NOT_YOUR_TURN


def test_there_is_no_defending_without_an_attack():
    assert apply(table(), 0, Defend(False)) is Refusal.NOT_ATTACKED


def test_without_a_target_a_knight_or_potion_can_only_be_discarded():
    state = position("""
        0: knight potion | moon
        1:
        asleep: heart -
    """)
    for move in (KNIGHT, POTION, Knight(Queen.HEART), Knight(Queen.BOOK)):
        assert apply(state, 0, move) is Refusal.NOT_AN_OPPONENTS_QUEEN
    assert codes(after(state, Discard(("knight",))).discards) == ["knight"]


@pytest.mark.parametrize("place", [2, -12, 12])
def test_a_potion_needs_an_empty_place(place):
    assert apply(table(), 0, Potion(Queen.MOON, place)) is Refusal.PLACE_NOT_EMPTY


def test_stealing_rose_gives_no_bonus():
    state = position("""
        0: knight
        1: | rose
    """)
    state = after(state, Knight(Queen.ROSE), Defend(False))
    assert (state.queens[0], state.phase, state.actor) == (("rose",), Phase.TURN, 1)


def test_cats_owner_may_aim_a_potion_at_dog_but_not_a_knight():
    state = position("""
        0: knight potion | cat
        1: | dog
        asleep: -
    """)
    assert apply(state, 0, Knight(Queen.DOG)) is Refusal.CAT_AND_DOG
    assert after(state, Potion(Queen.DOG, 0), Defend(False)).places[0] == "dog"
    view = seat_view(state, 0)
    assert (view.knight_targets, view.potion_targets) == ((), ("dog",))


def test_strawberry_can_be_neither_stolen_nor_put_to_sleep():
    text = """
        0: knight potion
        1: | strawberry
        asleep: -
    """
    state = position(text, extra_queens=True)
    assert apply(state, 0, Knight(Queen.STRAWBERRY)) is Refusal.QUEEN_PROTECTED
    assert apply(state, 0, Potion(Queen.STRAWBERRY, 0)) is Refusal.QUEEN_PROTECTED
