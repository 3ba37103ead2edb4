"""Queries that are compiled once, for the few that run on every move.

Building and compiling a queryset costs several times more than running it. Anywhere else, use
the ORM as it is. This leans on Django's query compiler, so check its tests on a new Django series.
"""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, Generic, ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import FORMAT_QMARK_REGEX
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

_ADAPTERS: dict[type, "models.Field[Any, Any]"] = {
    UUID: models.UUIDField(),
    datetime: models.DateTimeField(),
}


class _Argument(models.Expression):
    """Stands in the compiled query's parameters for a value that each call gives."""

    def __init__(self, place: int) -> None:
        super().__init__(models.Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Prepared(Generic[Arguments, Row]):
    """Decorates a function that builds a queryset, of models or a plain `values_list`.

    The function runs once, on stand-ins, so it may only pass its arguments to lookups. Calls give
    a list of rows. Arguments are positional, and never None.
    """

    def __init__(self, build: Callable[Arguments, "models.QuerySet[Any, Row]"]) -> None:
        self.build = build
        self._compiled: tuple[str, tuple[Any, ...], Callable[[list[Any]], list[Row]]] | None = None

    def __call__(self, *arguments: Arguments.args, **_: Arguments.kwargs) -> list[Row]:
        database = connections[DEFAULT_DB_ALIAS]
        self._compiled = self._compiled or self._compile(len(arguments))
        sql, parameters, read = self._compiled
        values = [_adapted(argument, database) for argument in arguments]
        given = [values[each.place] if type(each) is _Argument else each for each in parameters]
        return read(_run(database, sql, given))

    def first(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Row | None:
        return next(iter(self(*arguments, **named)), None)

    def _compile(self, count: int) -> tuple[str, tuple[Any, ...], Callable[[list[Any]], list[Row]]]:
        query = cast(Any, self.build)(*map(_Argument, range(count))).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column[0] for column in compiler.select])
        make = tuple if query.values_select or query.annotations else _model_maker(compiler)
        return (
            sql,
            parameters,
            lambda rows: cast(list[Row], [*map(make, compiler.apply_converters(rows, converters))]),
        )


def insert(row: models.Model) -> None:
    """`row.save()` for a new row, without signals."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(type(row), has_key=row.pk is not None)
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    returned = _run(database, sql, values)
    if row.pk is None:
        # SQLite before 3.35 has no RETURNING.
        [(row.pk,)] = returned or _run(database, "SELECT last_insert_rowid()", [])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: models.Model) -> None:
    """`row.save()` for a stored row that the caller has locked, without signals."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_sql(type(row))
    values = [field.get_db_prep_save(field.pre_save(row, False), database) for field in fields]
    _run(database, sql, values)


def _run(database: BaseDatabaseWrapper, sql: str, values: list[Any]) -> list[Any]:
    if database.vendor != "sqlite" or database.queries_logged or database.execute_wrappers:
        with database.cursor() as cursor:
            cursor.execute(sql, values)
            return list(cursor.fetchall()) if cursor.description else []
    # Django's cursor would rewrite the placeholders each time, which takes as long as the query.
    database.ensure_connection()
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        return list(database.connection.execute(_with_question_marks(sql), values).fetchall())


@cache
def _with_question_marks(sql: str) -> str:
    return str(FORMAT_QMARK_REGEX.sub("?", sql)).replace("%%", "%")


def _adapted(value: object, database: BaseDatabaseWrapper) -> Any:
    field = _ADAPTERS.get(type(value))
    return field.get_db_prep_value(value, database) if field else value


def _model_maker(compiler: Any) -> Callable[[list[Any]], models.Model]:
    model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)

    def make(row: list[Any]) -> models.Model:
        made: models.Model = model.from_db(DEFAULT_DB_ALIAS, names, row[places[0] : places[-1] + 1])
        for each in related:
            each.populate(row, made)
        return made

    return make


@cache
def _insert_sql(model: type[models.Model], *, has_key: bool) -> tuple[str, list[Any]]:
    key = model._meta.pk
    fields = [field for field in model._meta.concrete_fields if has_key or field is not key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join("%s" for _field in fields)
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})'
    if not has_key and connections[DEFAULT_DB_ALIAS].features.can_return_columns_from_insert:
        sql += f' RETURNING "{key.column}"'
    return sql, fields


@cache
def _update_sql(model: type[models.Model]) -> tuple[str, list[Any]]:
    key = model._meta.pk
    fields = [field for field in model._meta.concrete_fields if field is not key]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "{key.column}" = %s', [
        *fields,
        key,
    ]
