"""Inserting rows by the hundred thousand, without making a model of each."""

from collections.abc import Iterable
from datetime import datetime

from django.db import connection, models


def insert(model: type[models.Model], names: str, rows: Iterable[tuple[object, ...]]) -> None:
    """`rows` hold the named fields as the database stores them. The rest take their defaults."""
    given = [model._meta.get_field(name) for name in names.split()]
    rest = [
        field
        for field in model._meta.concrete_fields
        if field not in given and field is not model._meta.auto_field
    ]
    defaults = tuple(field.get_db_prep_save(field.get_default(), connection) for field in rest)
    columns = [f'"{field.column}"' for field in (*given, *rest)]
    target = f"{model._meta.db_table} ({', '.join(columns)})"
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            places = ", ".join(["%s"] * len(columns))
            values = (row + defaults for row in rows)
            cursor.executemany(f"INSERT INTO {target} VALUES ({places})", values)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row + defaults)


def stored_time(at: datetime) -> object:
    return connection.ops.adapt_datetimefield_value(at)
