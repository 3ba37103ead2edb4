"""Jobs that meet a lesson, or each other."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.db.models import Q
from django.urls import reverse

from games.management.commands import verify
from games.tables.table import load_table
from lessons.models import Attempt
from lessons.practice import derived
from lessons.practice.learners import learner_of
from lessons.privacy import strike_outs
from lessons.recording import rebuild
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.forms import ChildForm
from sleepingqueens.accounts.models import Child
from sleepingqueens.classes import merging, roll
from sleepingqueens.classes.forms import GroupForm
from sleepingqueens.database import writing
from tests.cast import adult_client
from tests.chores.records import ATTEMPTS, give_history, is_settled, verified
from tests.lessons.privacy.lives import answered, tables_mentioning


def together(*jobs):
    """Each on a thread and a connection of its own. None may be kept waiting for long."""

    def run(job):
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return [each.result(timeout=60) for each in [pool.submit(run, job) for job in jobs]]


def once_during(monkeypatch, owner, name, job):
    """Runs `job` on another connection, just after the first call of that function."""
    real, waiting = getattr(owner, name), [job]

    def interrupted(*arguments):
        result = real(*arguments)
        if waiting:
            together(waiting.pop())
        return result

    monkeypatch.setattr(owner, name, interrupted)


def test_a_rebuild_holds_no_lock_and_counts_an_answer_given_meanwhile(room, monkeypatch):
    give_history(room)
    child = room.children[0]
    turns = learner_of(child).standing.mastery.turns
    once_during(monkeypatch, derived._Reading, "read_on", lambda: answered(child))

    rebuild(child)

    assert learner_of(child).standing.mastery.turns == turns + 1
    assert is_settled(child)


def test_a_rebuild_starts_again_if_earlier_attempts_change(room, monkeypatch):
    give_history(room)
    child = room.children[0]
    once_during(monkeypatch, derived._Reading, "read_on", lambda: strike_outs.strike(child, Q()))

    rebuild(child)

    assert learner_of(child).standing.mastery.turns == 0


def test_verify_holds_no_lock_and_is_not_misled_by_an_answer(room, monkeypatch):
    child = room.children[0]
    answered(child)
    real = verify.refold

    def refold(learner):
        together(lambda: answered(child))
        real(learner)

    monkeypatch.setattr(verify, "refold", refold)

    assert verified()
    assert child.attempts.count() == 2


@pytest.mark.parametrize("job", ["erase", "merge", "delete the class"])
def test_a_job_and_a_table_that_answers_never_deadlock(room, job):
    room.play(4)
    game = room.table(room.children[0]).game
    first, second = room.children[:2]
    has_the_game, done = threading.Semaphore(0), threading.Event()

    def answer(child):
        """The game, then the child's record, as a move takes them."""
        while not done.wait(0.002):
            with writing():
                table = load_table(game.pk, lock=True)
                has_the_game.release()
                if table and any(seat.child == child for seat in table.seats):
                    done.wait(0.02)
                    answered(child, activity=game.activity_id)

    def act():
        try:
            assert has_the_game.acquire(timeout=30)
            if job == "erase":
                roll.remove(first, room.classroom)
            elif job == "merge":
                merging.merge(second, first)
            else:
                roll.delete(room.classroom)
        finally:
            done.set()

    together(lambda: answer(first), lambda: answer(second), act)

    assert not Child.with_gone.filter(pk=first.pk).exists()
    assert verified()


@pytest.mark.parametrize("pairs", [((0, 1), (1, 0)), ((0, 2), (1, 2)), ((0, 1), (1, 2))])
def test_two_merges_at_once_lose_no_answer(room, teacher, monkeypatch, pairs):
    give_history(room)
    both_have_chosen, merge = threading.Barrier(2, timeout=30), merging.merge
    monkeypatch.setattr(merging, "merge", lambda *two: (both_have_chosen.wait(), merge(*two)))

    def request(keep, duplicate):
        browser = adult_client(teacher)
        url = reverse("merge_pupil", args=[room.classroom.pk, room.children[keep].pk])
        return lambda: browser.post(url, {"duplicate": room.children[duplicate].pk}).status_code

    statuses = together(*(request(*pair) for pair in pairs))

    assert sorted(statuses) in ([302, 409], [302, 302])
    assert Child.with_gone.count() == 4 - statuses.count(302)
    assert Attempt.objects.count() == 4 * ATTEMPTS
    assert all(map(is_settled, Child.objects.all()))


@pytest.mark.parametrize("swept", [True, False])
def test_a_rename_during_an_erase_brings_nobody_back(room, monkeypatch, request, swept):
    child = room.children[0]
    if not swept:
        request.getfixturevalue("server")
    once_during(monkeypatch, ChildForm, "is_valid", lambda: roll.remove(child, room.classroom))
    form = {"display_name": "Renamed", "avatar": "owl", "school_year": 2}

    page = room.teacher.post(reverse("pupil", args=[room.classroom.pk, child.pk]), form)

    assert page.status_code == 409
    assert "removed or merged" in page.text
    assert tables_mentioning("Renamed") == set()
    errands.finish_all()
    assert not Child.with_gone.filter(pk=child.pk).exists()


def test_a_form_that_names_a_child_who_is_erased_meanwhile_is_refused(room, monkeypatch):
    child = room.children[0]
    once_during(monkeypatch, GroupForm, "is_valid", lambda: roll.remove(child, room.classroom))
    url = reverse("group_new", args=[room.classroom.pk])

    page = room.teacher.post(url, {"name": "Owls", "children": [child.pk]})

    assert page.status_code == 409
    assert not room.classroom.groups.exists()
