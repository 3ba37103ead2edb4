from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing
from tests.factories import ChildFactory

pytestmark = pytest.mark.django_db(transaction=True)


def count_one():
    try:
        with writing():
            child = Child.objects.select_for_update().get()
            child.card_version += 1
            child.save()
    finally:
        connection.close()


def test_thirty_writers_at_once_lose_nothing():
    ChildFactory(card_version=0)
    with ThreadPoolExecutor(30) as pool:
        for job in [pool.submit(count_one) for _ in range(60)]:
            job.result()
    assert Child.objects.get().card_version == 60


def test_a_failure_undoes_its_own_level_and_frees_the_lock():
    @writing()
    def fail():
        ChildFactory(display_name="Undone")
        raise KeyError

    with pytest.raises(KeyError):
        fail()
    with writing():
        ChildFactory(display_name="Kept")
        with pytest.raises(KeyError):
            fail()
    assert [child.display_name for child in Child.objects.all()] == ["Kept"]


def test_others_may_write_while_commit_callbacks_run():
    with ThreadPoolExecutor(1) as pool, writing():
        ChildFactory(card_version=0)
        transaction.on_commit(lambda: pool.submit(count_one).result(timeout=20))
    assert Child.objects.get().card_version == 1


def test_commits_are_durable():
    expected = {
        "sqlite": {
            "PRAGMA journal_mode": "wal",
            "PRAGMA synchronous": 2,
            "PRAGMA secure_delete": 1,
        },
        "postgresql": {"SHOW synchronous_commit": "on"},
    }
    with connection.cursor() as cursor:
        for query, value in expected[connection.vendor].items():
            cursor.execute(query)
            assert cursor.fetchone() == (value,)
