"""The rows that point at a child or a class."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import SET_NULL, ManyToOneRel, Model, QuerySet


def pointing_at(
    row: Model, *, besides: Collection[type[Model]] = ()
) -> Iterator[tuple[ManyToOneRel, QuerySet[Any]]]:
    # Hidden relations include the tables behind many-to-many fields.
    for relation in row._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.field.model not in besides:
            yield relation, relation.field.model._base_manager.filter(**{relation.field.name: row})


def cut_loose(row: Model, *, besides: Collection[type[Model]]) -> None:
    """Does to them what deleting `row` would."""
    for relation, rows in pointing_at(row, besides=besides):
        if relation.on_delete is SET_NULL:
            rows.update(**{relation.field.name: None})
        else:
            rows.delete()
