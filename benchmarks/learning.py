"""What simulated children learn from flights, beside uniform drill and the table's chooser.

python -m benchmarks.learning [--children 100] [--seed 0] [--only PART]
"""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean, stdev

# So that it also runs as a script.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from copy import deepcopy

from benchmarks.figures import report, run
from benchmarks.simulated_children import TABLES
from benchmarks.simulated_flights import Flyer
from benchmarks.simulated_memory import RememberingChild
from lessons.maths.choice import choose
from lessons.maths.facts import Fact
from lessons.maths.first_signs import weakest_family
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Plan, default_plan
from lessons.maths.mastery import Evidence, Mastery, size_of
from lessons.maths.operations import Operation

DAYS, DAYS_OFF = 20, 7
PLANS = {
    "tables 2 to 10": TABLES,
    "+ and − within 20": default_plan([Operation.ADD, Operation.SUB]),
    "× and ÷ to 12": Plan((STEPS[Operation.MUL][-1], STEPS[Operation.DIV][-1])),
}
Chooser = Callable[[Mastery, Plan, float, Random], Fact]


def knowing(plan: Plan, share: float, random: Random) -> set[Fact]:
    """Mostly the easier facts."""
    facts = sorted(plan.facts, key=lambda fact: size_of(fact) + random.gauss(0, 0.4))
    return set(facts[: round(share * len(facts))])


def uniformly(mastery: Mastery, plan: Plan, now: float, random: Random) -> Fact:
    return random.choice(plan.facts)


def drilled(child: RememberingChild, plan: Plan, chooser: Chooser, days: list[float]) -> None:
    mastery = Mastery()
    for day, seconds in enumerate(days):
        child.wait_until(day)
        until = child.now + seconds
        while child.now < until:
            fact = chooser(mastery, plan, child.now, child.random)
            mastery.learn(Evidence(fact, child.answer(fact)[0], child.now))


def flown(flyer: Flyer, days: int) -> list[float]:
    seconds = []
    for day in range(days):
        flyer.child.wait_until(day)
        seconds.append(flyer.fly())
    return seconds


def recalled(child: RememberingChild, plan: Plan) -> float:
    child.wait_until(DAYS + DAYS_OFF)
    return sum(map(child.recall, plan.facts))


def recall(children: int, random: Random) -> None:
    for name, plan in PLANS.items():
        print(f"{name}, {len(plan.facts)} facts: recalled after {DAYS} days and a week off")
        rows, went_well = [], []
        for _ in range(children):
            known, seed = knowing(plan, random.uniform(0.3, 0.8), random), random.random()
            # The same child four times over, and the same minutes for each that practises.
            first = RememberingChild(known, Random(seed))
            twins = [deepcopy(first) for _ in range(4)]
            days = flown(flyer := Flyer(twins[0], plan), DAYS)
            drilled(twins[1], plan, uniformly, days)
            drilled(twins[2], plan, choose, days)
            rows.append([recalled(each, plan) for each in twins])
            went_well.append(flyer.results[True] / flyer.results.total())
        flights, drill, chooser, idle = map(fmean, zip(*rows, strict=True))
        report("with no practice", idle)
        report("uniform drill", drill)
        report("the table's chooser", chooser)
        report("flights", flights, least=drill)
        gains = [row[0] - row[1] for row in rows]
        report("standard error of flights less drill", stdev(gains) / len(gains) ** 0.5)
        report("a flight's questions that went well", fmean(went_well), 0.7, 0.9)


def weak_table(children: int, random: Random) -> None:
    print("One first flight through tables 2 to 10, with nine in ten of the other facts known")
    for share, least in (0.2, 0.8), (0.45, None), (0.9, None):
        named = []
        for number in range(children * 3):
            table = 2 + number % 9
            known = {
                fact
                for fact in TABLES.facts
                if random.random() < (share if table in (fact.a, fact.b) else 0.9)
            }
            flyer = Flyer(RememberingChild(known, random), TABLES)
            flyer.fly()
            found = weakest_family(flyer.mastery, TABLES)
            named.append(found and found.table == table if share < 0.9 else found)
        what = f"named, {share:.0%} of its facts known" if share < 0.9 else "none weak, one named"
        report(f"weak table: {what}", fmean(map(bool, named)), least)


def minutes(children: int, random: Random) -> None:
    for share in 1.0, 0.6:
        print(f"Seconds for flights 3 to 10, knowing {share:.0%}; a miss takes two answers")
        for seconds in 2, 4, 9:
            times = []
            for _ in range(children // 4):
                child = RememberingChild(knowing(TABLES, share, random), random, seconds, miss=2)
                times += flown(Flyer(child, TABLES), 10)[2:]
            report(f"{seconds} s an answer: mean", fmean(times), 150, 210)
            report(
                f"{seconds} s an answer: within 150 to 210", fmean(150 <= t <= 210 for t in times)
            )


if __name__ == "__main__":
    run(__doc__, {"recall": recall, "weak-table": weak_table, "minutes": minutes}, children=100)
