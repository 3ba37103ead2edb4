"""Django's sessions in the database, taking their turn to write like everything else."""

from datetime import datetime
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.database import writing
from sleepingqueens.prepared import Prepared


@Prepared
def _unexpired(session_key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=session_key, expire_date__gt=now)


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can spell a NUL, which PostgreSQL refuses even to look for.
        return bool(key and key.isascii() and key.isalnum())

    def load(self) -> dict[str, Any]:
        stored = _unexpired.first(self.session_key or "", timezone.now())
        # Django itself deals with a key that is unknown.
        return self.decode(stored.session_data) if stored else super().load()

    def save(self, must_create: bool = False) -> None:
        with writing():
            super().save(must_create)

    def delete(self, session_key: str | None = None) -> None:
        if session_key or self.session_key:
            with writing():
                super().delete(session_key)
