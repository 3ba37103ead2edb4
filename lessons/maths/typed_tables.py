"""Times tables as an adult types them."""

import re

HIGHEST_TABLE = 12
_TABLES = re.compile(r"([0-9]{1,2})(?:[-–]([0-9]{1,2}))?")


def read_tables(text: str) -> tuple[int, ...]:
    """Reads "2, 5, 10" or "6-9". Raises ValueError for anything else."""
    tables: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*([-–])\s*", r"\1", text)):
        if not part:
            continue
        match = _TABLES.fullmatch(part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= HIGHEST_TABLE:
            raise ValueError(f"{part!r} names no times table")
        tables.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return tuple(sorted(tables))
