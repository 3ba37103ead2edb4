"""The questions of a timed check: England's tables check, or a school year's own."""

from collections import Counter
from hashlib import sha256
from random import Random

from lessons.maths.curricula import SchoolYear
from lessons.maths.facts import Fact
from lessons.maths.ladder import Ladder
from lessons.maths.mastery import size_of
from lessons.maths.operations import Operation
from lessons.maths.puzzles import Puzzle

TABLES_LENGTH, YEAR_LENGTH = 25, 20
TABLES_SECONDS, PAUSE_SECONDS = 6, 3
# The fewest and the most questions with each factor.
LIMITS = {
    **dict.fromkeys((2, 10), (0, 2)),
    **dict.fromkeys((3, 4, 5, 11), (1, 3)),
    **dict.fromkeys((6, 7, 8, 9, 12), (2, 4)),
}
EASY_TABLES, EASY_LIMITS = (2, 5, 10), (3, 7)
TABLES_PRACTICE = [Puzzle(Fact(Operation.MUL, 1, n)) for n in (3, 8, 10)]
YEAR_PRACTICE = [Puzzle(Fact(Operation.ADD, 1, n)) for n in (1, 3, 2)]

Pair = tuple[int, int]


def tables_form(random: Random) -> list[Pair]:
    """Second factors keep to the first's limits, which is inside the check's own margin of one."""
    firsts, seconds = _factors(random), _factors(random)
    while True:
        pairs = list(zip(firsts, seconds, strict=True))
        counts = Counter(map(frozenset, pairs))
        repeated = [place for place, pair in enumerate(pairs) if counts[frozenset(pair)] > 1]
        if not repeated:
            return pairs
        one, other = random.choice(repeated), random.randrange(TABLES_LENGTH)
        seconds[one], seconds[other] = seconds[other], seconds[one]


def _factors(random: Random) -> list[int]:
    owed = [factor for factor, (fewest, _most) in LIMITS.items() for _ in range(fewest)]
    spare = [factor for factor, (fewest, most) in LIMITS.items() for _ in range(most - fewest)]
    while True:
        factors = owed + random.sample(spare, TABLES_LENGTH - len(owed))
        if EASY_LIMITS[0] <= sum(each in EASY_TABLES for each in factors) <= EASY_LIMITS[1]:
            return random.sample(factors, TABLES_LENGTH)


def as_puzzles(form: list[Pair]) -> list[Puzzle]:
    return [Puzzle(Fact.of(Operation.MUL, a, b), swapped=a > b) for a, b in form]


def year_paper(year: SchoolYear) -> list[Puzzle]:
    """Always the same: facts spread from easy to hard over the levels at which the year starts."""
    levels = Ladder().plan(year).levels
    paper = []
    for number, level in enumerate(levels):
        share = len(range(number, YEAR_LENGTH, len(levels)))
        facts = sorted(level.facts, key=lambda fact: (size_of(fact), _shuffled(fact)))
        places = ((2 * each + 1) * len(facts) // (2 * share) for each in range(share))
        # Adding within 5 has six facts, so some come twice, the other way round.
        picked = [facts[place] for place in places]
        paper += [
            Puzzle(fact, swapped=fact.operation is Operation.ADD and fact in picked[:place])
            for place, fact in sorted(
                enumerate(picked), key=lambda pair: pair[1] in picked[: pair[0]]
            )
        ]
    return paper


def year_seconds(year: SchoolYear) -> int:
    return 20 if year.grade <= 1 else 15


def _shuffled(fact: Fact) -> bytes:
    return sha256(fact.key.encode()).digest()
