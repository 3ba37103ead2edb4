"""Everything held about one child, as a zip. Each app says what it holds in `AppConfig.ready`."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import ForeignObjectRel, Model
from django.template.loader import render_to_string

from lessons.exports import files, sheets
from sleepingqueens.accounts.models import Adult, Child

# Given the child and the adult who asks. It must yield nothing about any other child.
Reader = Callable[[Child, Adult], Iterable[Mapping[str, Any]]]
sections: dict[str, Reader] = {}
_covered: set[type[Model]] = set()


def include(model: type[Model], section: str, *fields: str, child_field: str = "child") -> None:
    """These fields of the child's rows; a field may follow a key, as in `classroom__name`."""

    def read(child: Child, viewer: Adult) -> Iterable[Mapping[str, Any]]:
        rows = model._default_manager.filter(**{child_field: child.pk}).order_by("pk")
        return rows.values(*fields).iterator()

    include_with(model, section, read)


def include_with(model: type[Model], section: str, reader: Reader) -> None:
    sections[section] = reader
    _covered.add(model)


def leave_out(model: type[Model], why: str) -> None:
    """For rows that say nothing about the child, or nothing that another section does not."""
    if not why:
        raise ValueError("Say why the rows are left out")
    _covered.add(model)


def uncovered() -> set[type[Model]]:
    """The models with a key to Child that no app has spoken for."""
    relations = Child._meta.get_fields(include_hidden=True)
    # A many-to-many field counts as the table behind it.
    return {
        each.field.model
        for each in relations
        if isinstance(each, ForeignObjectRel) and not each.many_to_many
    } - _covered


def write(child: Child, viewer: Adult, zone: ZoneInfo, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("README.txt", render_to_string("privacy/readme.txt", {"zone": zone.key}))
        with archive.open("record.json", "w") as entry:
            entry.writelines(piece.encode() for piece in _json(child, viewer))
        for sheet in (sheets.attempts([child], zone), sheets.mastery([child], zone)):
            with archive.open(f"{sheet.name}.csv", "w") as entry:
                entry.writelines(files.csv_chunks(sheet))


def _json(child: Child, viewer: Adult) -> Iterator[str]:
    """A row a line, and one row in memory."""
    yield "{"
    for place, (section, read) in enumerate(sections.items()):
        yield f"{',' if place else ''}\n{json.dumps(section)}: ["
        for number, row in enumerate(read(child, viewer)):
            line = json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False)
            yield f"{',' if number else ''}\n  {line}"
        yield "\n]"
    yield "\n}\n"
