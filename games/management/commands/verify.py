from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from games.models import Game
from games.tables.kinds import KINDS
from games.tables.table import load_table
from games.tables.verification import first_difference
from lessons.practice.learners import refold
from lessons.practice.models import Learner
from sleepingqueens.accounts.models import Errand
from sleepingqueens.database import snapshot
from sleepingqueens.management import data_folder


class Command(BaseCommand):
    help = "Play every game again and rebuild all mastery, changing nothing. Exit 1 if any differs."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        data_folder.require_site()
        games = [
            pk
            for pk, kind, version in Game.objects.values_list("pk", "kind", "engine_version")
            if version == KINDS[kind].engine_version
        ]
        children = list(Learner.objects.values_list("pk", flat=True))
        differences = [*_game_differences(games), *_mastery_differences(children)]
        for difference in differences:
            self.stdout.write(difference)
        summary = (
            f"Games: {len(games)}. Children: {len(children)}. Differences: {len(differences)}."
        )
        if differences:
            raise CommandError(summary)
        self.stdout.write(summary)


def _game_differences(games: list[Any]) -> Iterator[str]:
    for pk in games:
        try:
            with snapshot():
                table = load_table(pk)
                difference = first_difference(table) if table else None
        except msgspec.DecodeError as error:
            difference = f"it cannot be read: {error}"
        if difference:
            yield f"Game {pk}: {difference}"


def _mastery_differences(children: list[Any]) -> Iterator[str]:
    for pk in children:
        with snapshot():
            learner = Learner.objects.filter(pk=pk).first()
            # These are waiting to be folded again.
            if learner is None or learner.out_of_order or Errand.objects.filter(child_id=pk):
                continue
            stored = learner.standing.mastery
            refold(learner)
        if learner.standing.mastery != stored:
            yield f"Child {pk}: mastery differs from their attempts"
