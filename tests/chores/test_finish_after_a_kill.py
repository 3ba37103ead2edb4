"""Long jobs go in batches. What the adult was told is true at once, and a restart finishes it."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.models import Game, Move
from lessons.models import Activity, Attempt
from lessons.practice import upkeep
from lessons.privacy import retention, strike_outs
from lessons.privacy.leaving import delete_account
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Child, Classroom, Errand
from sleepingqueens.classes import merging, roll
from tests.cast import child_client
from tests.chores.conftest import Killed, carry_on, kill
from tests.chores.records import ATTEMPTS, GAMES, give_history, is_settled, verified
from tests.lessons.privacy.lives import marks_of, tables_mentioning
from tests.serving import wait_until


@pytest.fixture(autouse=True)
def _history(room, server):
    give_history(room)


def finish_through_kills(rests):
    """The site is killed again and again, a batch or a few into its work."""
    for kills in range(200):
        rests[:] = [carry_on] * (kills // 4 + 1) + [kill]
        try:
            errands.finish_all()
        except Killed:
            continue
        rests.clear()
        return kills
    raise AssertionError("It never finished")


def test_an_erased_child_is_off_every_page_before_their_answers_have_gone(room, rests):
    tablet, *_others = room.play(4)
    child, friend = room.children[:2]
    old_game = child.seats.exclude(game__finished_at=None).first().game
    url = reverse("remove_pupil", args=[room.classroom.pk, child.pk])

    room.teacher.post(url, {"erase": ""}, follow=True)

    assert Attempt.objects.filter(child=child.pk).count() == ATTEMPTS
    assert tables_mentioning(child.display_name) == set()
    assert room.teacher.get(reverse("child_data", args=[child.pk])).status_code == 404
    assert child.display_name not in tablet.get(reverse("home"), follow=True).text
    assert child_client(friend).get(old_game.activity.replay_url).status_code == 200
    assert room.seated(friend).count(None) == 1
    assert verified()
    assert finish_through_kills(rests) > 0
    assert tables_mentioning(*marks_of(child)) == set()
    assert Attempt.objects.count() == 3 * ATTEMPTS
    assert Move.objects.filter(game=old_game, made_by="guest").exists()


def test_answers_go_a_batch_at_a_time(room, rests):
    child, left = room.children[0], []
    roll.remove(child, room.classroom)
    rests += [lambda: left.append(Attempt.objects.filter(child=child.pk).count())] * 3

    errands.finish_all()

    assert left == [ATTEMPTS - 25, ATTEMPTS - 50, 0]


@pytest.mark.parametrize("killed_in_the_request", [False, True])
def test_a_deleted_class_leaves_nothing(room, rests, teacher, killed_in_the_request):
    room.play(4)
    marks = [mark for child in room.children for mark in marks_of(child)]
    if killed_in_the_request:
        rests.append(kill)
        with pytest.raises(Killed):
            roll.delete(room.classroom)
        assert Child.objects.count() == 3
    else:
        roll.delete(room.classroom)
        assert tables_mentioning(*(child.display_name for child in room.children)) == set()

    assert not teacher.classrooms.exists()
    assert tables_mentioning(room.classroom.code, room.classroom.name) == set()
    finish_through_kills(rests)
    assert tables_mentioning(*marks) == set()
    assert [model.objects.count() for model in (Classroom, Game, Activity)] == [0, 0, 0]


def test_a_deleted_account_takes_its_class_with_it(room, teacher):
    delete_account(teacher)

    assert (Child.objects.count(), Attempt.objects.count()) == (0, 4 * ATTEMPTS)
    errands.finish_all()
    assert not Attempt.objects.exists()
    assert not Classroom.objects.exists()


def test_a_merge_is_whole_when_the_request_ends(room):
    keep, duplicate = room.children[:2]

    merging.merge(keep, duplicate)

    assert (keep.attempts.count(), keep.seats.count()) == (2 * ATTEMPTS, GAMES)
    assert verified()
    assert not Child.with_gone.filter(pk=duplicate.pk).exists()


def merge_half_way(keep, duplicate, rests):
    rests.append(kill)
    with pytest.raises(Killed):
        merging.merge(keep, duplicate)
    assert keep.attempts.count() == ATTEMPTS + 25


def test_a_killed_merge_is_finished(room, rests):
    keep, duplicate = room.children[:2]
    merge_half_way(keep, duplicate, rests)

    assert not Child.objects.contains(duplicate)
    assert verified()
    finish_through_kills(rests)
    assert keep.attempts.count() == 2 * ATTEMPTS
    assert is_settled(keep)


def test_an_unfinished_merge_follows_its_child_into_another(room, rests):
    first, second, third = room.children[:3]
    merge_half_way(second, third, rests)

    merging.merge(first, second)
    errands.finish_all()

    assert first.attempts.count() == 3 * ATTEMPTS
    assert is_settled(first)
    assert Child.with_gone.count() == 2


def test_erasing_a_half_merged_child_erases_both_halves(room, rests):
    keep, duplicate = room.children[:2]
    merge_half_way(keep, duplicate, rests)

    roll.remove(keep, room.classroom)
    errands.finish_all()

    assert tables_mentioning(*marks_of(keep), *marks_of(duplicate)) == set()
    assert Attempt.objects.count() == 2 * ATTEMPTS


def test_a_killed_strike_is_finished_and_so_is_its_undoing(room, rests):
    child = room.children[0]
    counting = child.attempts.filter(struck_at=None)
    rests.append(kill)
    with pytest.raises(Killed):
        strike_outs.strike(child, Q())
    assert counting.count() == ATTEMPTS - 25
    assert verified()
    finish_through_kills(rests)
    assert counting.count() == 0
    assert is_settled(child)

    rests.append(kill)
    with pytest.raises(Killed):
        strike_outs.undo(child.strikes.get())
    finish_through_kills(rests)

    assert counting.count() == ATTEMPTS
    assert is_settled(child)


def test_retention_killed_before_the_rebuild_is_put_right_by_the_next_chores(
    room, rests, monkeypatch
):
    cutoff = Attempt.objects.earliest("at").at + timedelta(minutes=30)
    assert cutoff < timezone.now()
    monkeypatch.setattr(retention, "cutoff_for", lambda months: cutoff)
    rests.append(kill)
    with pytest.raises(Killed):
        retention.enforce()
    assert verified()

    upkeep.put_in_order()
    retention.enforce()

    assert not Attempt.objects.filter(at__lt=cutoff).exists()
    assert Game.objects.count() == GAMES - 1
    assert all(map(is_settled, room.children))


def test_an_errand_that_fails_holds_up_no_other_childs(room, rests):
    stuck, other = room.children[:2]
    for child in (stuck, other):
        roll.remove(child, room.classroom)

    def full_disk():
        raise OperationalError("database or disk is full")

    rests.append(full_disk)
    failed = []
    errands.finish_all(failed.append)

    assert [errand.child_id for errand in failed] == [stuck.pk]
    assert set(Errand.objects.values_list("child_id", flat=True)) == {stuck.pk}
    assert not Child.with_gone.filter(pk=other.pk).exists()


def test_a_server_finishes_what_the_last_one_left(room, request):
    roll.remove(room.children[0], room.classroom)
    assert Errand.objects.exists()

    request.getfixturevalue("threaded_site")

    wait_until(lambda: not Errand.objects.exists())
    roll.remove(room.children[1], room.classroom)
    wait_until(lambda: not Errand.objects.exists(), seconds=30)
    assert Attempt.objects.count() == 2 * ATTEMPTS
