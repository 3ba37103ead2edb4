"""The rules of a new game. Whichever door it is started by, they come from `rules_for`."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from games.house_rules.houses import House
from games.house_rules.rows import ROW_KEYS
from games.tables.kinds import AnyKind


def rules_for(
    house: House,
    kind: AnyKind,
    wanted: Any,
    *,
    usual: Collection[str] = (),
    wanted_at: datetime | None = None,
) -> Any:
    """`wanted`, with the house's own setting in each row that is locked or named in `usual`.

    What was wanted before an adult last chose the house's rules gives way to them in every row.
    """
    outdated = wanted_at and house.chosen_at and wanted_at < house.chosen_at
    rows = set(ROW_KEYS) if outdated else {*house.locked, *usual}
    return kind.under_house_rules(wanted, house.default.rules, rows)
