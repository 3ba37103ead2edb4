"""The game that one tap on an assignment leads to."""

from typing import Any

from django.urls import reverse
from msgspec.structs import replace

from games.house_rules.houses import childs_house
from games.house_rules.new_games import rules_for
from games.house_rules.rows import ROW_KEYS
from games.models import Game
from games.tables.kinds import AnyKind
from games.tables.new_game import Hosting, bot_seat, child_seat, start_game
from lessons.assignments.models import Goal, Task
from lessons.assignments.services import plan_of
from sleepingqueens.database import writing


@writing()
def game_for(task: Task, kind: AnyKind) -> Game:
    """The unfinished one, if there is one. It ends at the home page, where the progress is."""
    last = Task.objects.select_for_update().filter(pk=task.pk).values_list("activity", flat=True)
    unfinished = Game.objects.filter(activity=last.first() or 0, kind=kind.name, finished_at=None)
    if game := unfinished.first():
        return game
    seats = [child_seat(task.child, plan=plan_of(task)), bot_seat(kind.table_bot)]
    classroom = task.assignment.classroom
    hosting = Hosting(reverse("home"), signs=classroom.signs if classroom else "")
    game = start_game(kind, _rules(task, kind), seats, hosting=hosting).game
    Task.objects.filter(pk=task.pk).update(activity=game.activity_id)
    return game


def _rules(task: Task, kind: AnyKind) -> Any:
    """The house's, but for what the goal needs: an adult set it, and locks bind no adult."""
    house = childs_house(task.child, task.assignment.classroom)
    rules = rules_for(house, kind, kind.default_rules(), usual=ROW_KEYS)
    if task.assignment.level or task.fact_keys:
        rules = replace(rules, own_operations=True)
    return rules if task.assignment.goal == Goal.GAMES else kind.for_practice(rules)
