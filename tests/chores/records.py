"""Children with some weeks behind them, and what should be true of their records."""

from io import StringIO

from django.core.management import call_command

from benchmarks.year.history import give_a_year
from lessons.practice.learners import learner_of
from lessons.recording import rebuild
from lessons.reports.models import Day
from sleepingqueens.accounts.models import Errand

GAMES, ATTEMPTS = 4, 58


def give_history(room):
    """They all shared each game."""
    give_a_year(room.children, GAMES)
    assert room.children[0].attempts.count() == ATTEMPTS


def derived(child):
    days = Day.objects.filter(child=child).order_by("zone", "date")
    summaries = [(day.date, day.is_latest, day.last_at, bytes(day.totals)) for day in days]
    return learner_of(child).standing, summaries


def verified():
    said = StringIO()
    call_command("verify", stdout=said)
    return "Differences: 0" in said.getvalue()


def is_settled(child):
    """Nothing is left to do, and mastery and summaries are those of the attempts."""
    stored, waiting = derived(child), Errand.objects.exists() or learner_of(child).out_of_order
    rebuild(child)
    return not waiting and derived(child) == stored
