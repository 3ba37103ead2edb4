"""Today's maths: laid over a child's plan for one session, and never stored in it."""

from msgspec import Struct

from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.operations import Operation


class Today(Struct, frozen=True, omit_defaults=True):
    """Whatever is left empty comes from the child's own plan."""

    operations: tuple[Operation, ...] = ()
    tables: tuple[int, ...] = ()
    within: int = 0

    def over(self, plan: Plan) -> Plan:
        if not self.operations:
            return plan
        levels = self.levels_over(plan)
        facts = set(Plan(levels).facts)
        return Plan(levels, tuple(fact for fact in plan.focus if fact in facts))

    def levels_over(self, plan: Plan) -> tuple[Level, ...]:
        return tuple(self._level(level) for level in plan.for_operations(self.operations).levels)

    def goes_beyond(self, plan: Plan) -> bool:
        """Whether it brings an operation, a table or a range that the plan has not reached."""
        own = {level.operation: level for level in plan.levels}
        return any(
            level.operation not in own or not own[level.operation].covers(level)
            for level in self.over(plan).levels
        )

    def _level(self, own: Level) -> Level:
        if own.operation in SUMS:
            is_own = self.within in (0, own.within)
            return own if is_own else Level(own.operation, within=self.within)
        return Level(own.operation, tables=self.tables, up_to=own.up_to) if self.tables else own


def height(plan: Plan) -> float:
    """Orders plans from first sums to hard division, for seating by level."""
    return sum(level.height for level in plan.levels)
