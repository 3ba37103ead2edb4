"""Now and then a bot shows its equation, sometimes spoiled, and asks a player to check it."""

from random import Random
from typing import Any

from games.models import Seat, Who
from games.tables.table import Check, Table, encode
from lessons.maths.facts import fact_of
from lessons.maths.twins import false_twin

SHARE_CHECKED = 0.4
SHARE_SPOILED = 0.5


def check_before(table: Table, bot: Seat, move: Any, chance: Random) -> Check | None:
    """Asks the next player whose plan holds the fact, so that nobody is out of their depth."""
    equation = table.kind.equation_to_check(table.rules, move)
    if equation is None or bot.occupant != Who.BOT or chance.random() >= SHARE_CHECKED:
        return None
    fact = fact_of(equation)
    for seat in table.seats[bot.number :] + table.seats[: bot.number]:
        if not seat.bot and fact in seat.plan.facts:
            shown = false_twin(equation, chance) if chance.random() < SHARE_SPOILED else equation
            return Check(seat.number, bot.number, shown, equation, encode(move))
    return None
