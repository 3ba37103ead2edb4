import io
import json
from zipfile import ZipFile

from django.urls import reverse

from games.teaparty_table.models import CardAnswer
from lessons.models import Attempt
from lessons.privacy import dossier
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards
from sleepingqueens.classes.models import Group
from tests.cast import adult_client
from tests.factories import ActivityFactory
from tests.lessons.privacy.lives import busy_life, marks_of


def download(client, child):
    response = client.get(reverse("child_download", args=[child.pk]))
    archive = ZipFile(io.BytesIO(response.getvalue()))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def test_every_model_that_points_at_a_child_is_in_the_download():
    assert dossier.uncovered() == set(), "Call dossier.include or leave_out in AppConfig.ready"


def test_a_model_left_unregistered_is_noticed(monkeypatch):
    forgotten = {Attempt, Group.children.through}
    monkeypatch.setattr(dossier, "_covered", dossier._covered - forgotten)

    assert dossier.uncovered() >= forgotten


def test_the_download_holds_the_childs_whole_record(room):
    busy_life(room)

    files = download(room.teacher, room.children[0])

    record = json.loads(files["record.json"])
    assert record["child"][0]["display_name"] == "Pupil 00"
    texts = [each["text"] for each in record["attempts"]]
    assert texts == ["6 + 7 = 13", "2 + 3 = 5", "7 × 8 = 54", "2 + 2 = 4"]
    assert record["groups"][0]["group__name"] == "Owls"
    assert record["consents"][0]["by"] == "teacher@example.org"
    assert [len(record[name]) for name in ("games", "moves", "class_sessions")] == [2, 1, 1]
    assert "7 × 8 = 54" in files["attempts.csv"]
    assert set(files) == {"README.txt", "record.json", "attempts.csv", "mastery.csv"}


def test_the_download_holds_nothing_of_a_classmate_and_no_secret(room):
    busy_life(room)
    child, friend = room.children
    secrets = cards.secrets_of(cards.card_of(child), Site.load())
    sessions = child.sign_ins.values_list("session", flat=True)

    files = download(room.teacher, child)

    everything = "".join(files.values())
    assert [
        each for each in (*marks_of(friend), secrets.token, *sessions) if each in everything
    ] == []
    assert "1 + 8 = 9" not in files["attempts.csv"] + files["record.json"]


def test_a_teacher_does_not_get_the_cards_that_a_family_wrote(classroom, teacher, parent, child):
    CardAnswer.objects.create(
        child=child, activity=ActivityFactory(), deck_author=parent.pk, question="Gran?", right=True
    )

    assert "Gran?" in download(adult_client(parent), child)["record.json"]
    assert "Gran?" not in download(adult_client(teacher), child)["record.json"]
