import uuid

import pytest
from django.urls import reverse

from games.queens.rules import Rules
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from lessons import recording
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.progress import stars_of
from sleepingqueens.accounts.models import Child
from sleepingqueens.classes import merging
from tests.factories import ActivityFactory
from tests.sleepingqueens.classes.steps import card_secrets


def practise(child, fact):
    recording.record(
        child,
        ActivityFactory().pk,
        Source.TURN_QUESTION,
        uuid.uuid4(),
        fact=fact,
        text=str(fact),
        outcome=Outcome.RIGHT,
    )


def merge(client, room, keep, duplicate):
    url = reverse("merge_pupil", args=[room.pk, keep.pk])
    return client.post(url, {"duplicate": duplicate.pk})


def test_history_games_groups_and_family_follow_the_child(laptop, room, child, friend, parent):
    practise(child, Fact(Operation.ADD, 3, 4))
    practise(friend, Fact(Operation.ADD, 5, 6))
    stars, card = stars_of(child) + stars_of(friend), card_secrets(friend)
    card_secrets(child)
    start_game(QUEENS, Rules(operations=(Operation.ADD,)), [child_seat(child), bot_seat("sleepy")])
    room.groups.create(name="Both").children.add(child, friend)
    room.groups.create(name="One").children.add(child)

    merge(laptop, room, friend, child)

    kept = Child.objects.get()
    assert (kept, card_secrets(kept), stars_of(kept)) == (friend, card, stars)
    assert stars > 0
    assert (kept.attempts.count(), kept.seats.count(), kept.groups.count()) == (2, 1, 2)
    assert list(kept.families.get().adults.all()) == [parent]


def test_the_later_spelling_is_the_one_the_next_import_knows(room, child, friend):
    child.enrolments.update(name_hash="old", source_id="7")
    friend.enrolments.update(name_hash="new")
    merging.merge(child, friend)
    assert room.enrolments.values_list("name_hash", "source_id").get() == ("new", "7")


def test_neither_a_stranger_nor_the_child_themselves_can_be_merged(
    laptop, room, child, other_child
):
    merge(laptop, room, child, other_child)
    merge(laptop, room, child, child)
    assert Child.objects.count() == 2


def test_a_failed_merge_changes_nothing(room, child, friend, monkeypatch):
    practise(friend, Fact(Operation.ADD, 5, 6))
    monkeypatch.setattr(merging, "_rebuilders", [lambda keep: 1 / 0])
    with pytest.raises(ZeroDivisionError):
        merging.merge(child, friend)
    assert (room.children.count(), child.attempts.count()) == (2, 0)
