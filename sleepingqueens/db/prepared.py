"""Queries that are compiled once, for the few that run on every move.

Building and compiling a queryset costs several times more than running it. Only models and their
managers use this: `rows` and `first_row` decorate a manager's methods, and `Model` adds
`save_changes`. It leans on Django's query compiler, so check its tests on a new Django series.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial, wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import FORMAT_QMARK_REGEX
from django.db.models.base import ModelState
from django.db.models.signals import post_save
from django.dispatch import receiver

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
Manager = TypeVar("Manager", bound="models.Manager[Any]")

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
        if query.values_select or query.annotations:
            read = _reader(range(len(compiler.select)), converters)
            return sql, parameters, lambda found: cast(list[Row], [(*read(r),) for r in found])
        make = _model_maker(compiler.klass_info, compiler.select, converters)
        return sql, parameters, lambda found: [*map(make, found)]


def rows(
    build: Callable[Concatenate[Manager, Arguments], "models.QuerySet[Any, Row]"],
) -> Callable[Concatenate[Manager, Arguments], list[Row]]:
    """Makes a manager's method `Prepared`."""
    queries: dict[type, Prepared[..., Row]] = {}

    @wraps(build)
    def run(manager: Manager, /, *arguments: Arguments.args, **_: Arguments.kwargs) -> list[Row]:
        if type(manager) not in queries:
            if hasattr(manager, "instance"):
                raise TypeError(f"{build.__name__} would keep one row's relation for every other")
            queries[type(manager)] = Prepared(partial(build, manager))
        return queries[type(manager)](*arguments)

    return run


def first_row(
    build: Callable[Concatenate[Manager, Arguments], "models.QuerySet[Any, Row]"],
) -> Callable[Concatenate[Manager, Arguments], Row | None]:
    """As `rows`, for a query that finds one row or none."""
    find = rows(build)

    @wraps(build)
    def run(
        manager: Manager, /, *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Row | None:
        return next(iter(find(manager, *arguments, **named)), None)

    return run


class Model(models.Model):
    class Meta:
        abstract = True

    def save_changes(self) -> None:
        """`save()` without signals, for a new row or one that the caller has locked."""
        (_insert if self._state.adding else _update)(self)


def _insert(row: models.Model) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(type(row), has_key=row.pk is not None)
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    returned = _run(database, sql, values)
    if row.pk is None:
        # SQLite before 3.35 has no RETURNING.
        [(row.pk,)] = returned or _run(database, "SELECT last_insert_rowid()", [])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _update(row: models.Model) -> None:
    """Of a row from a prepared query, writes only what has changed.

    SQLite rewrites the index of every column that is named, and each is another page to flush.
    """
    database, stored = connections[DEFAULT_DB_ALIAS], vars(row._state).get("stored", {})
    changes = {
        name: (field, field.pre_save(row, False))
        for name, field, always in _columns(type(row))
        if always or name not in stored or stored[name] != getattr(row, name)
    }
    if changes:
        pairs = [*changes.values(), (row._meta.pk, row.pk)]
        values = [field.get_db_prep_save(value, database) for field, value in pairs]
        _run(database, _update_sql(type(row), tuple(changes)), values)
        stored.update((name, value) for name, (_field, value) in changes.items())


@receiver(post_save)
def _forget_what_was_stored(instance: models.Model, **_: object) -> None:
    vars(instance._state).pop("stored", None)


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


def _reader(places: Sequence[int], converters: Any) -> Callable[[Any], list[Any]]:
    """Gives a run of a row's columns as Python values."""
    first, end, database = places[0], places[-1] + 1, connections[DEFAULT_DB_ALIAS]
    steps = [
        (place - first, convert, converters[place][1])
        for place in places
        if place in converters
        for convert in converters[place][0]
    ]

    def read(row: Any) -> list[Any]:
        values = list(row[first:end])
        for place, convert, column in steps:
            if values[place] is not None:
                values[place] = convert(values[place], column, database)
        return values

    return read


def _model_maker(info: Any, select: Any, converters: Any) -> Callable[[Any], Any]:
    """Makes a model and its related ones as unpickling does, for `__init__` is slow."""
    model, places = info["model"], info["select_fields"]
    names = [select[place][0].target.attname for place in places]
    key_place, read = places[names.index(model._meta.pk.attname)], _reader(places, converters)
    related = [
        (_model_maker(each, select, converters), each["local_setter"], each["remote_setter"])
        for each in info.get("related_klass_infos", ())
    ]

    def make(row: Any) -> models.Model | None:
        if row[key_place] is None:
            return None
        made: models.Model = model.__new__(model)
        stored, state = dict(zip(names, read(row), strict=True)), ModelState()
        vars(state).update(adding=False, db=DEFAULT_DB_ALIAS, stored=stored)
        vars(made).update(stored, _state=state)
        for make_related, set_here, set_there in related:
            set_here(made, other := make_related(row))
            if other is not None:
                set_there(other, made)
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
def _columns(model: type[models.Model]) -> list[tuple[str, Any, bool]]:
    """With whether each can change unseen: a list in place, or a row's own clock."""
    return [
        (
            field.attname,
            field,
            isinstance(field, models.JSONField) or vars(field).get("auto_now", False),
        )
        for field in model._meta.concrete_fields
        if field is not model._meta.pk
    ]


@cache
def _update_sql(model: type[models.Model], names: tuple[str, ...]) -> str:
    columns = ", ".join(
        f'"{field.column}" = %s' for name, field, _ in _columns(model) if name in names
    )
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE "{model._meta.pk.column}" = %s'
