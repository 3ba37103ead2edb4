"""The cache that holds the limits' counts, in the database so that every process agrees."""

from typing import Any

from django.core.cache.backends.db import DatabaseCache
from django.db import connection
from django.utils import timezone

from sleepingqueens.database import writing


class SharedCache(DatabaseCache):
    """Takes its turn to write. Django's own would drop a count that met a busy database."""

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with writing():
            return super().add(*args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        with writing():
            super().set(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        with writing():
            return super().delete(*args, **kwargs)


@writing()
def clear_expired() -> None:
    """Django leaves an expired row until it is asked for again, or the table is full."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM shared_cache WHERE expires < %s", [now])
