"""What a teacher should know first: who needs help, with what, and who could learn together."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, families_of, single_fact
from lessons.maths.operations import Operation
from lessons.reports.knowledge import Pupil
from lessons.reports.tallies import Tally, summed
from sleepingqueens.accounts.models import Child

STUCK_FOR_HELP, STUCK_SHARE = 3, 0.1
HARD_FACTS, TRIES_FOR_HARD = 6, 5
WEAK_FOR_GROUP, LARGEST_GROUP, MOST_GROUPS = 2, 6, 4
EXAMPLES = 3


@dataclass(frozen=True)
class Need:
    child: Child
    facts: list[Fact]
    pools: list[FactFamily]


def needs(pupils: Sequence[Pupil], operation: Operation | None) -> list[Need]:
    """Each child is judged at their own level, so accuracy is never compared across plans."""
    found = []
    for pupil in pupils:
        need = Need(pupil.child, pupil.stuck_facts(operation), pupil.weak_pools(operation))
        if need.pools or _is_stuck(pupil, need.facts, operation):
            found.append(need)
    return sorted(found, key=lambda need: -len(need.facts) - STUCK_FOR_HELP * len(need.pools))


def _is_stuck(pupil: Pupil, facts: list[Fact], operation: Operation | None) -> bool:
    """A few stubborn facts among a hundred known ones are no worry, unless they go together."""
    if len(facts) < STUCK_FOR_HELP:
        return False
    together = Counter(family for fact in facts for family in families_of(fact))
    return max(together.values()) >= STUCK_FOR_HELP or (
        len(facts) >= STUCK_SHARE * pupil.judged(operation)
    )


@dataclass(frozen=True)
class HardFact:
    fact: Fact
    misses: int
    tries: int
    pupils: int

    @property
    def shares(self) -> dict[str, int]:
        return {"learning": self.misses, "rest": self.tries - self.misses}


def hardest_facts(tallies: Sequence[Tally]) -> list[HardFact]:
    tries = summed(tally.tries for tally in tallies)
    misses = summed(tally.misses for tally in tallies)
    keys = [key for key, count in misses.items() if count > 1 and tries[key] >= TRIES_FOR_HARD]
    keys.sort(key=lambda key: (-_surely_missed(misses[key], tries[key]), key))
    return [
        HardFact(Fact.from_key(key), misses[key], tries[key], sum(key in t.misses for t in tallies))
        for key in keys[:HARD_FACTS]
    ]


def weak_facts_of(pupil: Pupil, operation: Operation | None) -> list[HardFact]:
    """With the child's first tries at each, since they began."""
    tracks = ((fact, pupil.track(fact)) for fact in pupil.weak_facts(operation))
    return [HardFact(fact, t.tries - t.rights, t.tries, 1) for fact, t in tracks][:HARD_FACTS]


def tries_by_operation(tallies: Sequence[Tally]) -> Counter[Operation]:
    counts: Counter[Operation] = Counter()
    for key, tries in summed(tally.tries for tally in tallies).items():
        if fact := single_fact(key):
            counts[fact.operation] += tries
    return counts


def _surely_missed(misses: int, tries: int) -> float:
    """Wilson's lower bound at 95%, so that 20 misses in 40 outrank 3 in 5."""
    z = 1.96
    spread = z * sqrt(misses * (tries - misses) / tries + z * z / 4)
    return (misses + z * z / 2 - spread) / (tries + z * z)


@dataclass(frozen=True)
class CommonMistake:
    mistake: str
    count: int
    pupils: int
    # From the children who made it most.
    examples: list[tuple[Child, str]]


def common_mistakes(children: Sequence[Child], tallies: Sequence[Tally]) -> list[CommonMistake]:
    found: list[CommonMistake] = []
    for mistake, count in summed(tally.mistakes for tally in tallies).most_common():
        makers = [
            (tally.mistakes[mistake], child, tally.examples[mistake])
            for child, tally in zip(children, tallies, strict=True)
            if mistake in tally.mistakes
        ]
        makers.sort(key=lambda maker: -maker[0])
        examples = [(child, text) for _count, child, text in makers[:EXAMPLES]]
        # In dividing, a neighbour in the table is also off by one: the same answers twice.
        if not any((each.count, each.examples) == (count, examples) for each in found):
            found.append(CommonMistake(mistake, count, len(makers), examples))
    return found


@dataclass(frozen=True)
class SmallGroup:
    family: FactFamily
    children: list[Child]
    facts: list[Fact]

    @property
    def pools(self) -> list[FactFamily]:
        return [self.family] if self.family.is_pooled else []


def small_groups(pupils: Sequence[Pupil], operation: Operation | None) -> list[SmallGroup]:
    """The family with the most weak facts between its neediest pupils first; nobody twice."""
    weak: dict[FactFamily, list[tuple[Pupil, list[Fact]]]] = defaultdict(list)
    for pupil in pupils:
        for family, facts in _weak_families(pupil, operation).items():
            weak[family].append((pupil, facts))
    for members in weak.values():
        members.sort(key=lambda member: -len(member[1]))
    groups: list[SmallGroup] = []
    while len(groups) < MOST_GROUPS:
        placed = {child.pk for group in groups for child in group.children}
        choices = []
        for family, members in sorted(weak.items()):
            unplaced = (member for member in members if member[0].child.pk not in placed)
            free = list(islice(unplaced, LARGEST_GROUP))
            if len(free) > 1:
                need = sum(len(facts) or STUCK_FOR_HELP for _pupil, facts in free)
                choices.append((need, family, free))
        if not choices:
            break
        _need, family, members = max(choices, key=lambda choice: choice[0])
        shared = Counter(fact for pupil, facts in members for fact in pupil.weakest_first(facts))
        top = sorted(fact for fact, _count in shared.most_common(HARD_FACTS))
        groups.append(SmallGroup(family, [pupil.child for pupil, _facts in members], top))
    return groups


def _weak_families(pupil: Pupil, operation: Operation | None) -> dict[FactFamily, list[Fact]]:
    by_family = defaultdict(list)
    for fact in pupil.weak_set(operation):
        for family in families_of(fact):
            by_family[family].append(fact)
    return {pool: [] for pool in pupil.weak_pools(operation)} | {
        family: facts
        for family, facts in by_family.items()
        if len(facts) >= WEAK_FOR_GROUP and family in pupil.families(family.operation)
    }
