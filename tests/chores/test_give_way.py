from concurrent.futures import ThreadPoolExecutor, wait

from django.db import connection

from sleepingqueens import right_of_way
from sleepingqueens.database import writing
from tests.serving import wait_until


def test_a_long_job_waits_until_the_last_move_is_answered(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_PAUSE_SECONDS", 60)
    monkeypatch.setattr(right_of_way, "_turn_ends", 0)
    with ThreadPoolExecutor(1) as pool:
        with right_of_way.for_a_move():
            with right_of_way.for_a_move():
                job = pool.submit(right_of_way.give_way)
            assert not wait([job], timeout=0.05).done
        job.result(timeout=30)


def test_endless_moves_do_not_starve_it_and_no_transaction_waits(db, monkeypatch):
    pauses = []
    monkeypatch.setattr(right_of_way._road_is_clear, "wait", pauses.append)
    monkeypatch.setattr(right_of_way, "SHORTEST_TURN_SECONDS", 60)
    monkeypatch.setattr(right_of_way, "_turn_ends", 0)
    with right_of_way.for_a_move(), ThreadPoolExecutor(1) as pool:
        with writing():
            right_of_way.give_way()
        assert pauses == []
        for _ in range(3):
            pool.submit(right_of_way.give_way).result()

    assert pauses == [right_of_way.LONGEST_PAUSE_SECONDS]


if connection.vendor == "sqlite":

    def test_a_move_writes_before_a_page_that_asked_first(transactional_db, monkeypatch):
        monkeypatch.setattr(right_of_way, "LONGEST_PAUSE_SECONDS", 60)
        monkeypatch.setattr(right_of_way, "_turn_ends", 0)
        order = []

        def write(who):
            with writing():
                order.append(who)
            connection.close()

        moves = ThreadPoolExecutor(1, initializer=right_of_way.note_move_thread)
        with moves, ThreadPoolExecutor(1) as pages:
            with right_of_way.for_a_move():
                page = pages.submit(write, "page")
                wait_until(lambda: right_of_way._side_road.locked() or page.done())
                moves.submit(write, "move").result(timeout=30)
            page.result(timeout=30)

        assert order == ["move", "page"]
