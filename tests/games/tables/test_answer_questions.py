import uuid

import pytest

from games.queens.moves import Defend, Discard, King, Knight
from games.tables.frames import render_frame
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.models import Attempt
from tests.cast import child_client
from tests.games.queens.positions import equation
from tests.games.tables.staging import answer, post, question_of, send, staged, state_of

POSITION = "0: king 2 3 5 9\n1: knight 1 4 6 8"


@pytest.fixture
def game(child):
    return staged(POSITION, [child_seat(child), bot_seat("clever")], questions=1)


@pytest.fixture
def duel(child, sibling):
    return staged(POSITION, [child_seat(child), child_seat(sibling)], questions=1)


def record(child):
    attempts = child.attempts.order_by("pk")
    return list(attempts.values_list("source", "outcome", "try_number", "help_shown"))


def test_the_action_waits_for_its_question_and_then_happens(ada, game, child):
    send(ada, game, King(0))
    assert state_of(game).queens[0] == ()

    answer(ada, game)

    assert game.moves.get(number=1).move == '{"type":"king","place":0}'
    assert record(child) == [("turn", "right", 1, False)]
    assert game.seats.first().stars == 1


def test_two_misses_never_lose_the_action(ada, game, child):
    send(ada, game, King(0))

    answer(ada, game, "998")
    answer(ada, game, "997")
    assert game.version == 0
    answer(ada, game)

    assert game.version > 0
    assert record(child) == [
        ("turn", "wrong", 1, False),
        ("turn", "wrong", 2, True),
        ("turn", "right", 3, True),
    ]


def test_three_questions_a_turn_are_three(ada, child):
    game = staged(POSITION, [child_seat(child), bot_seat("clever")], questions=3)
    send(ada, game, King(0))

    versions = [(answer(ada, game), game.version)[1] for _ in range(3)]

    assert versions[:2] == [0, 0]
    assert versions[2] > 0


def test_equations_defences_and_illegal_moves_ask_nothing(ada, child):
    seats = [child_seat(child), bot_seat("clever")]
    game = staged("0: 2 3 5 9 9 | moon\n1: knight 1 4 6 8", seats, questions=1)

    for move in King(0), equation("2 + 3 = 5"), Defend(block=False):
        send(ada, game, move)
        assert question_of(game) is None

    assert game.version == 3


def test_a_reload_brings_the_same_question_and_no_other_move_gets_past_it(ada, game):
    send(ada, game, King(0))
    question = question_of(game)

    assert "Answer the question first" in send(ada, game, equation("2 + 3 = 5")).text
    assert f'value="{question.pk}"' in ada.get(game.get_absolute_url()).text
    assert question_of(game) == question


@pytest.mark.parametrize("text", ["", "seven", "1" * 500])
def test_an_answer_that_is_no_number_is_asked_again(ada, game, text):
    send(ada, game, King(0))

    answer(ada, game, text)

    assert question_of(game) is not None
    assert not Attempt.objects.exists()


def test_an_answer_sent_twice_counts_once(ada, game, child):
    send(ada, game, King(0))
    question, submission = question_of(game), uuid.uuid4()

    for _ in range(2):
        answer(ada, game, question=question, submission=submission)

    assert len(record(child)) == 1
    assert game.moves.filter(seat=0).count() == 1


def test_the_others_see_only_that_a_child_is_thinking(ada, duel):
    def bens_table():
        return render_frame(load_table(duel.pk), (1,)).partition("\n")[2]

    before = bens_table()
    send(ada, duel, King(0))
    answer(ada, duel, "998")

    assert bens_table() == before


def test_nobody_answers_anothers_question(ada, duel, sibling):
    send(ada, duel, King(0))

    answer(child_client(sibling), duel, question=question_of(duel))

    assert not Attempt.objects.exists()


def test_waiting_questions_never_touch_the_game_and_give_way(ada, duel, sibling):
    ben = child_client(sibling)
    post(ben, duel, "practise")
    answer(ben, duel, seat=1)
    waiting = question_of(duel, 1)
    assert (duel.version, record(sibling)) == (0, [("waiting", "right", 1, False)])

    send(ada, duel, equation("2 + 3 = 5"))

    assert waiting is not None
    assert question_of(duel, 1) is None
    answer(ben, duel, question=waiting)
    assert len(record(sibling)) == 1


def test_a_shared_device_has_no_waiting_questions(child, sibling, other_child):
    seats = [child_seat(other_child), child_seat(child), child_seat(sibling)]
    game = staged("0: 2\n1: 3\n2: 4", seats)

    post(child_client(child, sibling), game, "practise")

    assert not game.seats.exclude(waiting_question=None).exists()


def test_a_single_discard_that_passes_over_an_equation_shows_it(ada, game, child):
    send(ada, game, Discard(("9",)))

    page = answer(ada, game).text

    assert "Did you spot it?" in page
    assert "data-refused" not in page
    passed = child.attempts.get(outcome="passed_over")
    assert passed.text in ("2 + 3 = 5", "3 + 2 = 5")


def test_a_discard_with_no_equation_in_hand_passes_over_nothing(ada, child):
    game = staged("0: 1 1 9 9 wand\n1: 4", [child_seat(child), bot_seat("clever")])

    assert 'id="notice"' not in send(ada, game, Discard(("9",))).text
    assert not Attempt.objects.exists()


def test_a_false_equation_brings_help_and_the_next_try_is_helped(ada, game, child):
    assert "<svg" in send(ada, game, equation("2 + 3 = 9")).text.partition('notice-text" data')[2]

    send(ada, game, equation("2 + 3 = 5"))

    assert record(child) == [("built", "wrong", 1, False), ("built", "right", 2, True)]


def test_help_me_find_one_nudges_in_steps_and_is_recorded_as_help(ada, game, child):
    steps = [post(ada, game, "hint").text.partition('id="notice"')[2] for _ in range(4)]
    send(ada, game, equation("2 + 3 = 5"))

    pointed = [step.split('data-point-at="')[1].split('"')[0].split() for step in steps]
    assert [len(cards) for cards in pointed] == [1, 2, 3, 3]
    assert ["= 5" in step for step in steps] == [False, False, True, True]
    assert record(child) == [("built", "right", 1, True)]


def test_an_attack_waits_for_its_question_before_the_defender_hears_of_it(ada, child, sibling):
    seats = [child_seat(child), child_seat(sibling)]
    game = staged("0: knight\n1: 4 | moon", seats, questions=1)

    send(ada, game, Knight("moon"))
    assert state_of(game).attack is None
    answer(ada, game)

    assert state_of(game).actor == 1


def test_an_answer_under_the_id_of_an_earlier_move_changes_nothing(ada, game):
    used = uuid.uuid4()
    game.moves.update(submission=used)
    send(ada, game, King(0))

    assert "already have" in answer(ada, game, submission=used).text
    assert game.version == 0
