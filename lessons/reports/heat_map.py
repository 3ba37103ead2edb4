"""Pupils by fact families, for one operation."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.maths.levels import Level
from lessons.maths.operations import Operation
from lessons.practice.wording import family_name
from lessons.reports.diaries import Diary
from lessons.reports.knowledge import JUDGED, Grasp, Pupil, StateCounts
from lessons.reports.tallies import Tally
from lessons.reports.wording import grasp_names, short_family_name, short_level_name
from sleepingqueens.accounts.models import Child


class Cell(NamedTuple):
    family: str
    grasp: Grasp
    # Outside the pupil's level, where a gap is no cause for worry.
    beyond: bool
    share: float
    text: str
    meaning: str

    @property
    def css(self) -> str:
        return "beyond" if self.beyond else self.grasp.value


@dataclass(frozen=True)
class Row:
    child: Child
    level: Level | None
    standing: StateCounts
    cells: list[Cell]
    minutes: int
    last_practised: date | None
    weak: list[Fact]

    @property
    def short_level(self) -> str:
        return short_level_name(self.level) if self.level else gettext("Not in their plan")


@dataclass(frozen=True)
class Column:
    key: str
    label: str
    name: str = ""
    # "ascending" or "descending" on the column that is sorted by.
    order: str = ""

    @property
    def next_sort(self) -> str:
        return f"-{self.key}" if self.order == "ascending" else self.key


@dataclass(frozen=True)
class HeatMap:
    operation: Operation
    families: list[Column]
    columns: list[Column]
    rows: list[Row]
    beyond_plans: bool

    @property
    def totals(self) -> list[tuple[str, dict[str, int], int, int]]:
        """For each family: its key, a bar, and how many are secure of those at that level."""
        found = []
        for index, family in enumerate(self.families):
            cells = (row.cells[index] for row in self.rows)
            grasps = Counter(cell.grasp for cell in cells if not cell.beyond)
            order = (*reversed(JUDGED), Grasp.THIN, Grasp.UNSEEN)
            secure = grasps[Grasp.SECURE] + grasps[Grasp.FLUENT]
            found.append((family.key, {g.value: grasps[g] for g in order}, secure, grasps.total()))
        return found


def heat_map(
    pupils: Sequence[Pupil],
    tallies: Sequence[Tally],
    diaries: Sequence[Diary],
    operation: Operation,
    sort: str = "",
) -> HeatMap:
    """`sort` is a column's key, with "-" in front to descend. Any other sorts by name."""
    reached = {family for pupil in pupils for family in pupil.families(operation)}
    families = sorted(reached, key=_teaching_order)
    cells = _cell_maker(operation, families)
    rows = [
        _row(pupil, tally, diary, operation, cells(pupil))
        for pupil, tally, diary in zip(pupils, tallies, diaries, strict=True)
    ]
    orders = _orders(families)
    if sort.removeprefix("-") not in orders:
        sort = "name"
    key, descending = sort.removeprefix("-"), sort.startswith("-")
    rows.sort(key=orders["name"])
    # Rows with nothing to show in the column come last either way.
    rows = [
        *sorted(
            (row for row in rows if orders[key](row) is not None),
            key=orders[key],
            reverse=descending,
        ),
        *(row for row in rows if orders[key](row) is None),
    ]

    def column(own: str, label: str, name: str = "") -> Column:
        order = "" if own != key else "descending" if descending else "ascending"
        return Column(own, label, name, order)

    by_family = [column(f.key, short_family_name(f), family_name(f)) for f in families]
    columns = [
        column("name", gettext("Pupil")),
        column("level", gettext("Level")),
        column("known", gettext("Known")),
        *by_family,
        column("minutes", gettext("Minutes")),
        column("last", gettext("Last practised")),
    ]
    return HeatMap(
        operation, by_family, columns, rows, any(pupil.is_taught_beyond_plan for pupil in pupils)
    )


def _teaching_order(family: FactFamily) -> tuple[int, int]:
    return family.table, list(type(family.idea)).index(family.idea)


def _cell_maker(operation: Operation, families: list[FactFamily]) -> Callable[[Pupil], list[Cell]]:
    pools = {family for family in families if family.is_pooled}
    meanings, not_reached = grasp_names(), gettext("Not at their level")

    # A class has hundreds of cells, and few different ones.
    @cache
    def cell(family: FactFamily, standing: StateCounts, reached: bool, spared: bool) -> Cell:
        grasp, known, total = standing.grasp, standing.known, standing.total
        if spared and grasp is Grasp.STRUGGLING:
            grasp = Grasp.GROWING
        beyond = not reached and not grasp.is_secure
        text = f"{known}/{total}" if grasp in JUDGED and not (beyond or family.is_pooled) else ""
        meaning = not_reached if beyond else meanings[grasp]
        return Cell(family.key, grasp, beyond, known / total, text, meaning)

    def cells(pupil: Pupil) -> list[Cell]:
        own = set(pupil.families(operation))
        # A pooled family needs teaching only once it is weak.
        spared = pools.difference(pupil.weak_pools(operation)) if pools else pools
        return [cell(f, pupil.in_family(f), f in own, f in spared) for f in families]

    return cells


def _row(pupil: Pupil, tally: Tally, diary: Diary, operation: Operation, cells: list[Cell]) -> Row:
    return Row(
        child=pupil.child,
        level=pupil.level(operation),
        standing=pupil.at_level(pupil.level_met(operation)),
        cells=cells,
        minutes=tally.minutes,
        last_practised=diary.last_practised,
        weak=pupil.weak_facts(operation),
    )


def _orders(families: list[FactFamily]) -> dict[str, Callable[[Row], Any]]:
    def by_cell(index: int) -> Callable[[Row], Any]:
        def order(row: Row) -> tuple[int, float] | None:
            cell = row.cells[index]
            judged = cell.grasp in JUDGED and not cell.beyond
            return (JUDGED.index(cell.grasp), cell.share) if judged else None

        return order

    return {
        "name": lambda row: row.child.display_name.casefold(),
        "level": lambda row: row.level and (row.level.within, len(contents_of(row.level).keys)),
        "known": lambda row: row.standing.known if row.standing.is_judged else None,
        "minutes": lambda row: row.minutes,
        "last": lambda row: row.last_practised or date.min,
    } | {family.key: by_cell(index) for index, family in enumerate(families)}
