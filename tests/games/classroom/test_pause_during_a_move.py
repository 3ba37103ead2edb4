"""A move holds its game and points at the session. The teacher holds them the other way round."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection

from games.classroom import lifecycle
from games.classroom.models import Star
from games.tables.table import load_table
from sleepingqueens.database import writing

# SQLite has one writer at a time, so only PostgreSQL can deadlock.
if connection.vendor == "postgresql":

    @pytest.mark.django_db(transaction=True)
    def test_a_star_earned_as_the_teacher_pauses_is_kept_and_the_class_pauses(room):
        room.play(2)
        child, session_id = room.children[0], room.session.pk
        session_is_held = Event()

        def pause():
            try:
                with lifecycle.locked(session_id) as session:
                    session_is_held.set()
                    lifecycle.pause(session)
            finally:
                connection.close()

        with ThreadPoolExecutor(1) as teacher:
            with writing():
                load_table(room.table(child).game.pk, lock=True)
                room.answers(child, "7x8", 56)
                pausing = teacher.submit(pause)
                assert session_is_held.wait(20)
            pausing.result()

        assert Star.objects.count() == 1
        assert room.table(child).game.paused
