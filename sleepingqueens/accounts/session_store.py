"""Django's sessions in the database, taking their turn to write like everything else."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from sleepingqueens.database import writing
from sleepingqueens.db.prepared import Prepared


@Prepared
def _unexpired(session_key: str, now: datetime) -> "QuerySet[Session, tuple[str]]":
    sessions = Session.objects.filter(session_key=session_key, expire_date__gt=now)
    return sessions.values_list("session_data")


@lru_cache(maxsize=2048)
def _verified(signed: str, site_key: str) -> str:
    """Only the check of the signature is kept. The row is always read, so a sign-out is instant."""
    return json.dumps(SessionStore().decode(signed))


class SessionStore(db.SessionStore):
    _children_read: frozenset[str] = frozenset()

    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can spell a NUL, which PostgreSQL refuses even to look for.
        return bool(key and key.isascii() and key.isalnum())

    def load(self) -> dict[str, Any]:
        stored = _unexpired.first(self.session_key or "", timezone.now())
        # Django itself deals with a key that is unknown.
        if stored is None:
            return super().load()
        data = dict(json.loads(_verified(stored[0], settings.SECRET_KEY)))
        self._children_read = frozenset(data.get("children", ()))
        return data

    def save(self, must_create: bool = False) -> None:
        with writing():
            if self._children_read and not must_create:
                self._keep_out_the_dismissed()
            try:
                super().save(must_create)
            except UpdateError as error:
                # Django takes any failure to mean that the session was deleted meanwhile.
                if isinstance(error.__context__, OperationalError):
                    raise error.__context__ from None
                raise

    def _keep_out_the_dismissed(self) -> None:
        """A request that was under way must not write back a child whom an adult signed out."""
        row = Session.objects.select_for_update().filter(pk=self.session_key or "").first()
        stored = self.decode(row.session_data).get("children", {}) if row else {}
        ours = self.get("children", {})
        for key in self._children_read - stored.keys():
            ours.pop(key, None)
        self._children_read = frozenset(ours)

    def delete(self, session_key: str | None = None) -> None:
        self._children_read = frozenset()
        if session_key or self.session_key:
            with writing():
                super().delete(session_key)
