import threading
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from sleepingqueens import housekeeping


def test_expired_sessions_are_cleared(db):
    for key, days in (("old", -1), ("new", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    housekeeping.run_all()
    assert [session.pk for session in Session.objects.all()] == ["new"]


def test_chores_repeat_even_after_one_fails(monkeypatch, caplog):
    monkeypatch.setattr(housekeeping, "_chores", [])
    monkeypatch.setattr(housekeeping, "FIRST_RUN_SECONDS", 0)
    monkeypatch.setattr(housekeeping, "INTERVAL_SECONDS", 0.01)
    runs = threading.Semaphore(0)
    housekeeping.register(lambda: 1 / 0)
    housekeeping.register(runs.release)

    stop = housekeeping.start()
    ran = [runs.acquire(timeout=20) for _ in range(2)]
    stop.set()
    for thread in threading.enumerate():
        if thread.name == "housekeeping":
            thread.join()

    assert ran == [True, True]
    assert "ZeroDivisionError" in caplog.text
