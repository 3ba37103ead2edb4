import csv
import io
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from lessons.checks import sittings
from lessons.checks.models import Kind
from lessons.recording import rebuild
from lessons.reports.diaries import diaries_of
from lessons.reports.knowledge import pupils_of
from lessons.whole_school.overview import overview_of
from sleepingqueens.accounts import staff
from sleepingqueens.accounts.models import Child
from tests.cast import adult_client
from tests.factories import ChildFactory, ClassroomFactory
from tests.lessons.privacy.lives import answered

from .files import SHEET, imported

THURSDAY = datetime(2026, 3, 12, 15, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _on_a_thursday():
    with time_machine.travel(THURSDAY):
        yield


@pytest.fixture
def tomas(school):
    imported(school, SHEET)
    return Child.objects.get(display_name="Tomas L.")


def sit(child, right):
    sittings.set_for([child], Kind.TABLES, None)
    sitting = sittings.begin(child, sittings.waiting().get().pk)
    for number, puzzle in enumerate(sitting.puzzles):
        sittings.hear(child, sitting.pk, number, puzzle.answer + (number >= right), 3000)


def test_each_week_agrees_with_the_class_report_before_and_after_a_rebuild(school, tomas):
    dice, zone, room = Random(3), ZoneInfo("UTC"), tomas.classrooms.get()
    for step in range(240):
        at = THURSDAY - timedelta(hours=3 * (240 - step))
        answered(tomas, f"{dice.randint(2, 7)}x{2 + step // 60}", right=dice.random() < 0.85, at=at)

    for _again in range(2):
        heron = overview_of(school).classes[0]
        (pupil,), diary = (
            pupils_of([tomas], room),
            diaries_of([tomas], zone, heron.period)[tomas.pk],
        )
        for week in heron.weeks:
            tally = diary.tally(week.period)
            assert (week.attempts, week.minutes) == (tally.attempts, tally.minutes)
            assert week.learnt == len(pupil.learnt(week.period, zone))
        assert sum(week.learnt for week in heron.weeks) > 0
        rebuild(tomas)


def test_the_page_shows_practice_scores_and_who_is_missing(school, lead, tomas):
    sit(tomas, 10)
    sit(tomas, 18)
    room = tomas.classrooms.get()

    page = adult_client(lead).get(reverse("school", args=[school.pk]))

    heron, wren = page.context["classes"]
    wanted = {"active": "1/2", "score": "18.0", "gain": "+8.0", "quiet": "Zainab O."}
    assert {key: heron[key] for key in wanted} == wanted
    assert (wren["active"], wren["score"], page.context["whole"]["quiet_count"]) == (
        "0/2",
        "–",
        "3",
    )
    assert [year["name"] for year in page.context["years"]] == ["Year 3", "Year 4"]
    for link in ("home", "week", "growth", "checks"):
        assert heron[link].startswith(f"/classes/{room.pk}/")
        assert adult_client(lead).get(heron[link]).status_code == 200
    year = adult_client(lead).get(page.request["PATH_INFO"] + page.context["years"][1]["week"])
    assert [line["name"] for line in year.context["classes"]] == ["Heron"]


def test_a_struck_out_answer_takes_its_check_off(school, tomas):
    sit(tomas, 25)

    tomas.attempts.filter(pk=tomas.attempts.earliest("pk").pk).update(struck_at=timezone.now())
    rebuild(tomas)

    assert overview_of(school).whole.check is None


def test_a_child_who_began_at_home_in_another_zone_is_counted(school, teacher, child):
    answered(child)
    staff.bring_in(
        ClassroomFactory(teachers=[teacher], children=[child], time_zone="Europe/Madrid"), school
    )

    assert overview_of(school).whole.this_week.attempts == 1


def test_the_spreadsheets_hold_the_same_figures_and_keep_names_as_text(school, lead, tomas):
    sit(tomas, 20)
    Child.objects.filter(pk=tomas.pk).update(display_name="=1+1")

    def rows(name):
        reply = adult_client(lead).get(reverse("school_export", args=[school.pk]), {"file": name})
        return list(csv.DictReader(io.StringIO(reply.getvalue().decode("utf-8-sig"))))

    (own,) = (row for row in rows("pupils.csv") if row["child_id"] == str(tomas.pk))
    assert (own["child"], own["attempts_this_week"], own["latest_tables_check"]) == (
        "'=1+1",
        "25",
        "20",
    )
    week = [row for row in rows("classes.csv") if row["week"] == "2026-03-09"]
    assert [(row["class"], row["practised"]) for row in week] == [("Heron", "1"), ("Wren", "0")]


def test_queries_do_not_grow_with_the_school(school, lead, teacher, tomas):
    def queries():
        client = adult_client(lead)
        with CaptureQueriesContext(connection) as captured:
            client.get(reverse("school", args=[school.pk]))
        return len(captured)

    few = queries()
    for _ in range(5):
        staff.bring_in(
            ClassroomFactory(teachers=[teacher], children=[child := ChildFactory()]), school
        )
        answered(child)

    assert queries() == few
