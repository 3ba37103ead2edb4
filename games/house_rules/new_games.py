"""The rules of a new game. Whichever door it is started by, they come from `rules_for`."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from games.house_rules.houses import House
from games.house_rules.rows import ROW_KEYS, with_rows_from
from games.queens.rules import Rules
from games.teaparty.rules import Rules as TeaPartyRules


def rules_for(
    house: House,
    wanted: Rules | TeaPartyRules,
    *,
    usual: Collection[str] = (),
    wanted_at: datetime | None = None,
) -> Any:
    """`wanted`, with the house's own setting in each row that is locked or named in `usual`.

    What was wanted before an adult last chose the house's rules gives way to them in every row.
    """
    outdated = wanted_at and house.chosen_at and wanted_at < house.chosen_at
    rows = set(ROW_KEYS) if outdated else {*house.locked, *usual}
    own = house.default.rules
    if isinstance(wanted, TeaPartyRules):
        return tea_party_with_maths_of(own, wanted) if "operations" in rows else wanted
    try:
        return with_rows_from(wanted, own, rows)
    except ValueError:
        # A goal can count on the extra queens, so the two cannot always be parted.
        return with_rows_from(wanted, own, rows | {"goal", "extra_queens"})


def tea_party_with_maths_of(rules: Rules, tea_party: TeaPartyRules) -> TeaPartyRules:
    """Of the house rules, Tea Party takes only which maths is played."""
    return replace(tea_party, operations=rules.operations, own_operations=rules.own_operations)
