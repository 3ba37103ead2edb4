"""The shape of everything that is stored with msgspec: fields, tags and enum values."""

from pkgutil import resolve_name

from msgspec import inspect

# Add a line for anything new that is stored. A type may move, but its key stays.
STORED = {
    "bot check": "games.tables.table:Check",
    "day's totals": "lessons.reports.tallies:Totals",
    "deck card": "lessons.decks.cards:DeckCard",
    "flight's course": "lessons.maths.course:Course",
    "host's move": "games.tables.host_controls:HostMove",
    "ladder": "lessons.maths.ladder:Ladder",
    "level": "lessons.maths.levels:Level",
    "plan": "lessons.maths.levels:Plan",
    "receipt": "games.tables.receipts:Receipt",
    "schedule's row": "lessons.maths.schedules:Stretch",
    "timed check's question": "lessons.maths.puzzles:Puzzle",
    "session maths": "games.classroom.today:Today",
    "standing": "lessons.practice.models:Standing",
}


def lines():
    from games.tables.kinds import KINDS

    stored = {name: resolve_name(path) for name, path in STORED.items()}
    for name, kind in KINDS.items():
        for part in "rules", "state", "move", "events":
            stored[f"{name} {part}"] = getattr(kind, f"{part}_type")
    for name, kind in stored.items():
        yield from shape(f"stored {name}", inspect.type_info(kind))


def shape(path, info):
    match info:
        case inspect.UnionType():
            for each in info.types:
                yield from shape(path, each)
        case inspect.StructType() | inspect.DataclassType() | inspect.NamedTupleType():
            yield from record(path, info)
        case inspect.EnumType():
            yield from (f"{path} = {member.value!r}" for member in info.cls)
        case inspect.CollectionType():
            yield from shape(f"{path}[]", info.item_type)
        case inspect.TupleType():
            for place, each in enumerate(info.item_types):
                yield from shape(f"{path}[{place}]", each)
        case inspect.DictType():
            yield from shape(f"{path}{{key}}", info.key_type)
            yield from shape(f"{path}{{}}", info.value_type)
        case _:
            yield f"{path}: {type(info).__name__}"


def record(path, info):
    if tag := getattr(info, "tag", None):
        path = f"{path}<{info.tag_field}={tag}>"
    yield path
    by_place = getattr(info, "array_like", isinstance(info, inspect.NamedTupleType))
    for place, field in enumerate(info.fields):
        name = f"{place}:{field.encode_name}" if by_place else field.encode_name
        yield from shape(f"{path}.{name}", field.type)
        if field.required:
            yield path, name
        elif isinstance(field.default, str | int | float | None):
            # Rows that leave it out would change their meaning with it.
            yield f"{path}.{name} defaults to {field.default!r}"
