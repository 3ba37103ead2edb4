"""Last year's teacher keeps last year, and sees nothing that the child has done since."""

import csv
import uuid
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.tables.new_game import bot_seat, child_seat
from lessons.maths.facts import Fact
from lessons.models import Activity, Outcome, Source
from lessons.recording import record
from sleepingqueens.accounts.models import Classroom
from sleepingqueens.classes import roll
from tests.cast import adult_client
from tests.factories import ChildFactory, ClassroomFactory
from tests.games.replays.finishing import finished_game
from tests.sleepingqueens.classes.steps import card_secrets, playing

THEN, SINCE = "2 × 5 = 10", "7 × 8 = 56"


def gets_right(child, key, days_ago):
    fact, at = Fact.from_key(key), timezone.now() - timedelta(days=days_ago)
    activity = Activity.objects.create(kind="queens")
    details = {"fact": fact, "text": fact.equation.text, "outcome": Outcome.RIGHT, "at": at}
    record(child, activity.pk, Source.TURN_QUESTION, uuid.uuid4(), **details)


@pytest.fixture
def archived(classroom, child):
    gets_right(child, "2x5", days_ago=101)
    roll.set_archived(classroom, True)
    Classroom.objects.update(archived_at=timezone.now() - timedelta(days=100))
    gets_right(child, "7x8", days_ago=1)
    return classroom


def exported(client, url, name):
    text = b"".join(client.get(url, {"file": f"{name}.csv"}).streaming_content).decode()
    return list(csv.DictReader(text.splitlines()))


def test_exports_and_history_end_with_the_class(laptop, archived, child, parent):
    for kind, key in [("class", archived.pk), ("child", child.pk)]:
        url = reverse(f"{kind}_export", args=[key])
        assert [row["equation"] for row in exported(laptop, url, "attempts")] == [THEN]
        tried = [row["fact"] for row in exported(laptop, url, "mastery") if row["last_tried"]]
        assert tried == [THEN]
        assert "Its records end there" in laptop.get(url).text
        history = laptop.get(reverse(f"{kind}_history", args=[key])).context["attempts"]
        assert [attempt.text for attempt in history] == [THEN]
    at_home = exported(adult_client(parent), url, "attempts")
    assert [row["equation"] for row in at_home] == [THEN, SINCE]


@pytest.mark.parametrize("dates", [{}, {"since": "2000-01-01", "until": "2999-01-01"}])
def test_reports_end_with_the_class(laptop, archived, child, dates):
    own = laptop.get(reverse("child_report", args=[child.pk]), dates).context
    whole = laptop.get(reverse("class_report", args=[archived.pk]), dates).context
    assert own["tally"].attempts == whole["asked"] == 1
    sheets = laptop.get(reverse("pupil_sheets", args=[archived.pk]), dates).context["sheets"]
    for pupil in (own["pupil"], *(sheet.pupil for sheet in sheets)):
        assert (list(pupil.progress.mastery.tracks), pupil.progress.stars) == (["2x5"], 1)


def test_pages_about_the_child_today_are_closed(laptop, archived, child):
    pupil_page = reverse("pupil", args=[archived.pk, child.pk])
    names = "child_download child_data child_plan child_check_up child_tea_party strike"
    for name in names.split():
        assert laptop.get(reverse(name, args=[child.pk])).url == pupil_page
    assert laptop.post(reverse("revoke_card", args=[archived.pk, child.pk])).url == pupil_page
    page = laptop.get(pupil_page).text
    assert "has moved on since your class was archived" in page
    for text in (page, laptop.get(reverse("class_cards", args=[archived.pk])).text):
        assert card_secrets(child).spaced_code not in text
    game = finished_game([child_seat(child), bot_seat("sleepy")], goal_queens=1).game
    assert laptop.get(reverse("replay", args=[game.pk])).status_code == 404
    laptop.post(reverse("hand_over"), {"child": child.pk})
    assert not playing(laptop)


def test_a_child_who_has_gone_nowhere_can_still_be_downloaded(laptop, archived):
    stayed = ChildFactory()
    archived.children.add(stayed)
    download = reverse("child_download", args=[stayed.pk])
    gets_right(stayed, "2x5", days_ago=101)
    assert laptop.get(download).status_code == 200
    gets_right(stayed, "7x8", days_ago=1)
    assert laptop.get(download).status_code == 302


def test_a_teacher_who_has_the_child_again_sees_the_present(laptop, teacher, archived, child):
    ClassroomFactory(teachers=[teacher], children=[child])
    history = reverse("child_history", args=[child.pk])
    assert len(laptop.get(history).context["attempts"]) == 2
    assert len(laptop.get(history, {"class": archived.pk}).context["attempts"]) == 1
    assert laptop.get(reverse("child_plan", args=[child.pk])).status_code == 200
