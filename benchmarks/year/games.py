"""A few games played by the real rules, and stored again for every table. They verify."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from uuid import UUID, uuid4

from django.urls import reverse

from benchmarks.year.rows import insert, stored_time
from games.models import Game, Move, Seat, Who
from games.queens.bots import bot_move
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS
from games.tables.table import encode
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Activity
from sleepingqueens.accounts.models import Child

SEATS = 4
LENGTH = timedelta(minutes=12)
_GAME = (
    "id kind activity format_version engine_version seed rules state version revision "
    "updated_at finished_at"
)
_MOVE = "game at submission number seat made_by format_version move events"


class PlayedGame:
    def __init__(self, seed: int) -> None:
        rules, chance = QUEENS.default_rules(), Random(seed)
        seats = [Seat(number=number, occupant=Who.CHILD) for number in range(SEATS)]
        for seat in seats:
            seat.set_plan(QUEENS.fit_plan(rules, default_plan([Operation.ADD, Operation.SUB])))
        state, events = QUEENS.start(rules, seats, seed, None)
        form = QUEENS.format_version
        self.moves = [(0, None, "", form, encode(state), encode(events))]
        while (actor := state.actor) is not None:
            move = bot_move("clever", seat_view(state, actor), state.remembered, chance)
            state, events = QUEENS.apply(state, actor, move)
            row = len(self.moves), actor, Who.CHILD.value, form, encode(move), encode(events)
            self.moves.append(row)
        made = len(self.moves) - 1
        self.fields = form, QUEENS.engine_version, seed, encode(rules), encode(state), made, made
        self.plan, self.winners = seats[0].stored_plan, QUEENS.winners(state)


def store_round(
    tables: Sequence[Sequence[Child]], played: Sequence[PlayedGame], at: datetime, random: Random
) -> list[tuple[UUID, int]]:
    """A finished game for each table, with bots in spare seats. Gives its id and its activity's."""
    ids = [uuid4() for _table in tables]
    activities = Activity.objects.bulk_create(
        Activity(
            kind=QUEENS.name,
            started_at=at,
            ended_at=at + LENGTH,
            replay_url=reverse("replay", args=[game_id]),
        )
        for game_id in ids
    )
    games, seats, moves, end = [], [], [], stored_time(at + LENGTH)
    for game_id, activity, children in zip(ids, activities, tables, strict=True):
        game, key = random.choice(played), game_id.hex
        games.append((key, QUEENS.name, activity.pk, *game.fields, end, end))
        for number in range(SEATS):
            who = (Who.BOT.value, None, QUEENS.table_bot)
            if number < len(children):
                who = (Who.CHILD.value, children[number].pk.hex, "")
            seats.append((key, number, *who, game.plan, number in game.winners))
        moves += [(key, end, random.randbytes(16).hex(), *move) for move in game.moves]
    insert(Game, _GAME, games)
    insert(Seat, "game number occupant child bot stored_plan won", seats)
    # Tables play at the same time, so the rows of one game lie among the others'.
    insert(Move, _MOVE, sorted(moves, key=lambda move: move[3]))
    return [(game_id, each.pk) for game_id, each in zip(ids, activities, strict=True)]
