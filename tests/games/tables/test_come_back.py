"""A turn that no stand-in has played is still the child's, with all that happened in it."""

from games.queens.moves import King
from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from games.teaparty.moves import Draw
from games.teaparty.rules import Deck
from tests.games.queens.positions import equation
from tests.games.tables.staging import answer, post, question_of, send, staged, state_of
from tests.games.teaparty_table.staging import HOME, about_to_land

POSITION = "0: king 2 3 5 9\n1: 1 1 4 6 8"


def goes_away(game):
    table = load_table(game.pk)
    host_controls.stand_in(table, table.seats[0])


def test_an_equation_that_a_hint_gave_away_still_counts_as_helped(ada, game, child):
    for _ in range(3):
        post(ada, game, "hint")
    goes_away(game)

    post(ada, game, "back")
    send(ada, game, equation("2 + 3 = 5"))

    assert child.attempts.get().help_shown


def test_a_missed_question_is_not_swapped_for_a_fresh_one(ada, child):
    game = about_to_land(HOME, [child_seat(child), bot_seat("clever")], Deck.MATHS)
    send(ada, game, Draw())
    missed = question_of(game)
    answer(ada, game, "999")
    goes_away(game)

    post(ada, game, "back")

    assert question_of(game) == missed


def test_a_held_move_waits_for_the_child_and_cannot_be_made_while_they_are_away(ada, child):
    game = staged(POSITION, [child_seat(child), bot_seat("clever")], questions=1)
    send(ada, game, King(0))
    asked = question_of(game)
    goes_away(game)

    answer(ada, game, question=asked)
    assert game.version == 0

    post(ada, game, "back")
    answer(ada, game, question=asked)
    assert state_of(game).queens[0]


def test_a_turn_that_the_stand_in_played_leaves_nothing_behind(ada, child, sibling):
    game = staged(POSITION, [child_seat(child), child_seat(sibling)], questions=1)
    post(ada, game, "hint")
    send(ada, game, King(0))

    goes_away(game)

    seat = game.seats.get(number=0)
    assert game.moves.get(number=1).made_by == "bot"
    assert (seat.hints, seat.held_move, seat.question) == (0, "", None)
