from random import Random
from uuid import uuid4

from games.queens.bots import bot_move
from games.queens.rules import Rules
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS
from games.tables.new_game import start_game
from games.tables.table import load_table
from games.tables.turns import make_move


def finished_game(seats, **house_rules):
    """Played to its end through the table service, with a bot choosing everybody's moves."""
    table = start_game(QUEENS, Rules(**{"goal_queens": 2, **house_rules}), seats, seed=3)
    chance = Random(1)
    while (actor := table.actor) is not None:
        move = bot_move("clever", seat_view(table.state, actor), table.state.remembered, chance)
        make_move(table, table.seats[actor], move, uuid4())
    return load_table(table.game.pk)
