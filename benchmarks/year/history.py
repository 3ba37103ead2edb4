"""Gives children a year's record. Needs Django set up."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from random import Random
from uuid import UUID

from django.db import connection
from django.utils import timezone

from benchmarks.year import answers
from benchmarks.year.games import SEATS, PlayedGame, store_round
from benchmarks.year.rows import insert
from lessons.models import Attempt
from lessons.practice.models import Learner
from lessons.recording import rebuild
from lessons.reports.models import Day
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

SCHOOL_DAYS, GAMES_A_CHILD, ATTEMPTS_A_CHILD = 190, 227, 3300
# Children this far apart in the list give the same answers, which are then folded only once.
DIFFERENT_CHILDREN = 30
DIFFERENT_GAMES = 20


def game_times(games: int) -> list[datetime]:
    """On the weekdays up to yesterday: one game a day, and now and then two."""
    count = max(1, games * SCHOOL_DAYS // GAMES_A_CHILD)
    past = (timezone.now().date() - timedelta(n) for n in range(1, 2 * count + 3))
    days = [day for day in past if day.weekday() < 5][:count][::-1]
    chosen = [days[number * count // games] for number in range(games)]
    return [
        datetime.combine(day, time(9 + (day in chosen[:number]), 30), UTC)
        for number, day in enumerate(chosen)
    ]


def give_a_year(children: Sequence[Child], games: int = GAMES_A_CHILD) -> list[list[UUID]]:
    """Varied attempts in finished games of four, with true mastery and daily summaries.

    It is for children who have answered nothing yet. Fewer `games` a child give that share of a
    year. Returns, for each round, the game of each four in the list.
    """
    if not games:
        return []
    starts, random = game_times(games), Random()
    tables = [children[first : first + SEATS] for first in range(0, len(children), SEATS)]
    played = [PlayedGame(seed) for seed in range(min(games, DIFFERENT_GAMES))]
    count = ATTEMPTS_A_CHILD * games // GAMES_A_CHILD
    years = [answers.answers(number, starts, count) for number in range(DIFFERENT_CHILDREN)]
    rounds = []
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA cache_size = -400000")
    with writing():
        for at, *given in zip(starts, *years, strict=True):
            stored = store_round(tables, played, at, random)
            rows = [
                (*row, random.randbytes(16).hex(), child.pk.hex, stored[number // SEATS][1])
                for number, child in enumerate(children)
                for row in given[number % DIFFERENT_CHILDREN]
            ]
            # In the order of time, as they are in a real site's file.
            rows.sort(key=lambda row: row[0])
            insert(Attempt, f"{answers.FIELDS} submission child activity", rows)
            rounds.append([game_id for game_id, _activity in stored])
        derive(children)
    return rounds


def derive(children: Sequence[Child], but: int = 0) -> None:
    """The first `but` have been done."""
    folded: dict[object, tuple[Learner, list[tuple[object, ...]]]] = {}
    for number, child in enumerate(children):
        zones = {each.time_zone for each in (*child.families.all(), *child.classrooms.all())}
        alike = number % DIFFERENT_CHILDREN, frozenset(zones)
        if alike not in folded:
            if number >= but:
                rebuild(child)
            folded[alike] = Learner.objects.get(pk=child.pk), _days_of(child)
            continue
        learner, days = folded[alike]
        same = ("packed_standing", "last_attempt_at", "stars")
        Learner.objects.update_or_create(
            child=child, defaults={name: getattr(learner, name) for name in same}
        )
        insert(
            Day,
            "child zone date is_latest last_at totals weeks",
            ((child.pk.hex, *d) for d in days),
        )


def _days_of(child: Child) -> list[tuple[object, ...]]:
    days = Day.objects.filter(child=child).order_by("date")
    adapt = connection.ops
    return [
        (
            *(day.zone, adapt.adapt_datefield_value(day.date), day.is_latest),
            *(adapt.adapt_datetimefield_value(day.last_at), bytes(day.totals), bytes(day.weeks)),
        )
        for day in days
    ]
