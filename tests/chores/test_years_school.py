"""The benchmarks' school is one that the site itself could have stored."""

from io import StringIO

from django.core.management import call_command

from benchmarks.year import school
from lessons.models import Attempt
from lessons.recording import rebuild
from lessons.reports.models import Day


def summaries(child):
    days = Day.objects.filter(child=child).order_by("zone", "date")
    return [(day.zone, day.date, day.is_latest, day.last_at, bytes(day.totals)) for day in days]


def test_its_games_and_mastery_verify_and_copied_summaries_are_true(db):
    _first, second = school.build(sizes=(28, 4), games=2)
    said = StringIO()
    call_command("verify", stdout=said)
    assert said.getvalue() == "Games: 16. Children: 32. Differences: 0.\n"
    copied = second.children.get(display_name="Pupil 4")
    assert Attempt.objects.filter(child=copied).count() == 29
    before = summaries(copied)
    rebuild(copied)
    assert summaries(copied) == before != []
