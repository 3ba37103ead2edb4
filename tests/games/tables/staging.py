"""Stored games in a chosen position, and moves sent as a page sends them."""

import json
import uuid

from django.urls import reverse

from games.models import Game
from games.queens_table.kind import QUEENS
from games.tables.new_game import start_game
from games.tables.table import encode, load_table
from tests.games.queens.positions import position


def staged(text, seats, **house_rules):
    state = position(text, **house_rules)
    game = start_game(QUEENS, state.rules, seats, seed=1).game
    game.moves.filter(number__gt=0).delete()
    game.seats.update(question=None)
    return put(game, state, version=0, check_asked="")


def put(game, state, **fields):
    if game.kind == QUEENS.name:
        fields["rules"] = encode(state.rules)
    Game.objects.filter(pk=game.pk).update(state=encode(state), **fields)
    game.refresh_from_db()
    return game


def state_of(game):
    return load_table(game.pk).state


def post(client, game, action, **fields):
    game.refresh_from_db()
    fields = {"version": game.version, "submission": uuid.uuid4(), **fields}
    response = client.post(reverse(f"table_{action}", args=[game.pk]), fields)
    game.refresh_from_db()
    return response


def send(client, game, move, **fields):
    text = move if isinstance(move, str) else json.dumps(move) if isinstance(move, dict) else None
    return post(client, game, "move", move=encode(move) if text is None else text, **fields)


def question_of(game, seat=0):
    """The question on that seat's screen."""
    return load_table(game.pk).question_for((seat,))


def answer(client, game, text=None, *, seat=0, question=None, **fields):
    """Gives the right answer unless told another."""
    question = question or question_of(game, seat)
    text = question.puzzle.answer if text is None else text
    return post(client, game, "answer", question=question.pk, answer=text, **fields)


def answer_for_lantern(client, game, text=None, *, seat=0, **fields):
    """Gives the right answer unless told another."""
    question = load_table(game.pk).seats[seat].waiting_question
    text = question.puzzle.answer if text is None else text
    return post(client, game, "lantern", **({"question": question.pk, "answer": text} | fields))
