"""What a table says of a slip, a card with no target, its players and its end."""

import re

import pytest

from games.queens.moves import King
from games.queens_table.kind import QUEENS
from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat, guest_seat, start_game
from games.tables.table import load_table
from games.tables.verification import first_difference
from games.teaparty_table.kind import TEA_PARTY
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from sleepingqueens.database import writing
from tests.cast import child_client
from tests.games.queens.positions import equation
from tests.games.tables.staging import send, staged


def against_a_bot(child, position, **rules):
    seats = [child_seat(child, plan=default_plan(Operation)), bot_seat("clever")]
    return staged(position, seats, **rules)


def page_of(child, game):
    return child_client(child).get(game.get_absolute_url()).text


def ending_in(html):
    return re.search(r'id="ending"[^>]*>([^<]*)', html)[1]


def call_time(game):
    with writing():
        host_controls.call_time(load_table(game.pk, lock=True), at_once=True)


@pytest.mark.parametrize(
    ("tried", "is_slip"),
    [("3 - 10 = 7", True), ("10 / 3 = 7", True), ("3 + 7 = 2", True), ("10 - 3 = 7", False)],
)
def test_only_a_false_equation_is_marked_as_a_slip(child, tried, is_slip):
    rules = {"operations": (Operation.ADD,), "own_operations": False}
    game = against_a_bot(child, "0: 3 10 7 2\n1: 4", **rules)
    reply = send(child_client(child), game, equation(tried)).text
    assert re.search(r'class="maths tried( slip)?"', reply)[1] == (" slip" if is_slip else None)


@pytest.mark.parametrize(
    ("position", "card", "words"),
    [
        ("0: knight | cat\n1: 4 | dog", "knight", "Your knight cannot take a locked queen."),
        ("0: knight | cat\n1: 4 | dog moon", "knight", "Tap the queen your knight will take!"),
        ("0: knight | cat\n1: 4", "knight", "Nobody has a queen to take yet."),
        ("0: potion | cat\n1: 4 | dog", "potion", "Tap the queen who will fall asleep!"),
        ("0: potion\n1: 4 | strawberry", "potion", "A locked queen cannot fall asleep."),
    ],
)
def test_the_wizard_asks_only_for_a_tap_that_he_will_accept(child, position, card, words):
    page = page_of(child, against_a_bot(child, position, extra_queens=True))
    assert re.search(rf'<p data-when="{card}"[^>]*>([^<]*)', page)[1].strip().startswith(words)


@pytest.mark.parametrize("seat", [lambda: bot_seat("buddy"), lambda: guest_seat("tablet")])
def test_bots_of_one_kind_and_guests_have_a_face_each(child, seat):
    seats = [child_seat(child), *(seat() for _ in range(4))]
    page = page_of(child, start_game(QUEENS, QUEENS.default_rules(), seats, seed=1).game)
    faces = re.findall(r'id="seat-\d">\s*<svg[^>]*><use href="[^#]*#([\w-]+)', page)
    assert len(set(faces[:5])) == 5


@pytest.mark.parametrize(
    ("mine", "other", "words"),
    [
        ("cake rainbow", "starfish rose", "All the queens are awake! The most points win."),
        ("cake rainbow starfish", "rose", "4 queens win this game!"),
    ],
)
def test_the_end_says_why_the_game_was_won(child, mine, other, words):
    position = f"""
    0: king | {mine}
    1: 4 | heart cat
    2: 4 | pancake dog
    3: 4 | moon ladybug peacock
    4: 4 | {other}
    """
    game = staged(position, [child_seat(child), *(bot_seat("clever") for _ in range(4))])
    [last] = [n for n, queen in enumerate(load_table(game.pk).state.places) if queen]

    assert ending_in(send(child_client(child), game, King(last)).text) == words


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        ("heart", "cake", "Time is up! The most points win."),
        ("cake rose", "moon", "Time is up! The points are level, so the most queens win."),
    ],
)
def test_a_win_on_time_says_what_decided_it(child, mine, theirs, words):
    game = against_a_bot(child, f"0: 2 | {mine}\n1: 4 | {theirs}")
    call_time(game)
    page = page_of(child, game)
    assert ("You win!" in page, ending_in(page)) == (True, words)


@pytest.mark.parametrize("kind", [QUEENS, TEA_PARTY])
def test_nobody_wins_a_game_that_is_ended_just_after_the_deal(child, sibling, kind):
    game = start_game(kind, kind.default_rules(), [child_seat(child), child_seat(sibling)]).game

    call_time(game)

    page = page_of(child, game)
    assert "nobody wins" in ending_in(page)
    assert not re.search("You win|shared win|confetti|trophy", page)
    assert not game.seats.filter(won=True).exists()
    assert first_difference(load_table(game.pk)) is None
