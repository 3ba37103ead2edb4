"""Django's sessions in the database, taking their turn to write like everything else."""

from django.contrib.sessions.backends import db

from sleepingqueens.database import writing


class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        with writing():
            super().save(must_create)

    def delete(self, session_key: str | None = None) -> None:
        if session_key or self.session_key:
            with writing():
                super().delete(session_key)
