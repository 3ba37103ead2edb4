"""Measures the mastery model, question choice and automatic plans on simulated children.

python -m benchmarks.mastery [--children 500] [--seed 0] [--only PART]
"""

from collections import Counter
from math import log
from random import Random
from statistics import fmean, median

from benchmarks.figures import report, run
from benchmarks.simulated_children import (
    STRONG,
    TABLES,
    SimulatedChild,
    taught_up_to,
    weak_at_a_fifth,
    weak_at_table,
)
from lessons.maths.contents import contents_of
from lessons.maths.curricula import starting_step
from lessons.maths.facts import Fact
from lessons.maths.ladder import STEPS, Ladder
from lessons.maths.levels import Plan
from lessons.maths.mastery import track_key
from lessons.maths.operations import Operation
from lessons.maths.placement import next_question, placed_steps

# Levels known beyond the school year's start, and the chance at a known level.
ABILITIES = {"weak": (-1, 0.85), "middling": (0, 0.9), "strong": (2, 0.96)}


def model(children: int, random: Random) -> None:
    for kind in ("one weak table", "a weak fifth"):
        print(f"{children} simulated children with {kind}")
        counts: Counter[str] = Counter()
        losses: dict[str, list[float]] = {}
        for number in range(children):
            table = 2 + number % 9 if kind == "one weak table" else None
            chances = weak_at_table(table) if table else weak_at_a_fifth(random)
            child = SimulatedChild(chances, random)
            _practise(child, table, counts, losses)
            for fact in TABLES.facts:
                ability = "strong" if chances(fact) == STRONG else "weak"
                counts[ability] += 1
                counts[f"known {ability}"] += child.mastery.state(fact).is_known
        if kind == "one weak table":
            report("weak table named after 100 answers", counts["named"] / children, 0.9)
            for span in ("1-100", "101-300"):
                rivals = {each: fmean(losses[f"{each} {span}"]) for each in ("fact", "child")}
                ours = fmean(losses[f"model {span}"])
                report(f"log loss, answers {span}: model", ours, most=min(rivals.values()))
                for rival, loss in rivals.items():
                    report(f"log loss, answers {span}: per-{rival} accuracy", loss)
        known = counts["known strong"] + counts["known weak"]
        report("known facts that are weak, after 300", counts["known weak"] / known, most=0.05)
        report("strong facts known, after 300", counts["known strong"] / counts["strong"], 0.6)
        report("first tries right", counts["right"] / children / 300, 0.75, 0.85)
        report("misses asked again within 15 answers", counts["back soon"] / counts["missed"])


def _practise(
    child: SimulatedChild, table: int | None, counts: Counter[str], losses: dict[str, list[float]]
) -> None:
    tries: Counter[Fact] = Counter()
    rights: Counter[Fact] = Counter()
    missed: dict[Fact, int] = {}
    for turn in range(300):
        fact = child.next_fact(TABLES)
        predictions = {
            "model": child.mastery.chance(fact),
            "fact": (rights[fact] + 1) / (tries[fact] + 2),
            "child": (rights.total() + 1) / (turn + 2),
        }
        right = child.answer(fact)
        if fact in missed:
            counts["back soon"] += turn - missed.pop(fact) <= 15
        if not right and turn < 285:
            missed[fact] = turn
            counts["missed"] += 1
        tries[fact] += 1
        rights[fact] += right
        for name, chance in predictions.items():
            key = f"{name} {'1-100' if turn < 100 else '101-300'}"
            losses.setdefault(key, []).append(-log(chance if right else 1 - chance))
        if turn == 99:
            counts["named"] += next(iter(child.mastery.family_chances(TABLES))).table == table
    counts["right"] += rights.total()


def _pupil(ability: str, year: int, random: Random) -> tuple[SimulatedChild, dict[Operation, int]]:
    ahead, secure = ABILITIES[ability]
    known = {each: max(starting_step(year, each) + ahead, 0) for each in Operation}
    # Everyone can count: with no level known there would be nothing easier to offer.
    known[Operation.ADD] = max(known[Operation.ADD], 1)
    return SimulatedChild(taught_up_to(known, secure, random), random, year), known


def automatic(children: int, random: Random) -> None:
    each = max(children // 16, 6)
    print(f"{each} simulated children of each ability on automatic plans, answers 401-900")
    for ability in ABILITIES:
        rates, ran_out = [], 0
        for number in range(each):
            child, _ = _pupil(ability, number % 6, random)
            rate = fmean([child.answer(child.next_fact()) for _ in range(900)][400:])
            plan = child.ladder.plan(child.school_year)
            at_top = all(levels[-1] in plan.levels for levels in STEPS.values())
            if (rate > 0.9 and at_top) or (rate < 0.7 and plan == Ladder().plan(0)):
                ran_out += 1
            else:
                rates.append(rate)
        report(
            f"{ability}: mean first tries right ({ran_out} out of levels)", fmean(rates), 0.7, 0.9
        )
        report(f"{ability}: lowest child", min(rates), 0.7)
        report(f"{ability}: highest child", max(rates), most=0.9)


def misplaced(children: int, random: Random) -> None:
    each = max(children // 10, 6)
    print(f"{each} simulated children whose school year is wrong by four years or more")
    lost, bored = [], []
    for _ in range(each):
        known = {Operation.ADD: 2, Operation.SUB: 2, Operation.MUL: 0, Operation.DIV: 0}
        child = SimulatedChild(taught_up_to(known, 0.9, random), random, school_year=5)
        while any(child.ladder.step(5, each) > known[each] for each in Operation):
            child.answer(child.next_fact())
        lost.append(child.mastery.turns)
        child = SimulatedChild(lambda fact: 0.96, random, school_year=0)
        while child.ladder.step(0, Operation.MUL) < 0:
            child.answer(child.next_fact())
        bored.append(child.mastery.turns)
    report("Grade 5 at Grade 1's level: answers to come down, median", median(lost))
    report("kindergartner at 96%: answers to reach multiplying, median", median(bored))


def check_up(children: int, random: Random) -> None:
    print(f"{children} simulated children placed by a check-up")
    placed, by_year = [], []
    for number in range(children):
        child, known = _pupil(random.choice(list(ABILITIES)), number % 6, random)
        answers: list[tuple[Fact, bool]] = []
        while fact := next_question(child.school_year, answers, random):
            answers.append((fact, child.answer(fact)))
        for operation, step in placed_steps(child.school_year, answers).items():
            true_step = min(known[operation], len(STEPS[operation]) - 1)
            placed.append(abs(max(step, 0) - true_step))
            by_year.append(abs(max(starting_step(child.school_year, operation), 0) - true_step))
    for name, errors in (("check-up", placed), ("school year alone", by_year)):
        report(f"{name}: at the right level", fmean(error == 0 for error in errors))
        report(f"{name}: within one level", fmean(error <= 1 for error in errors))


def reach(children: int, random: Random) -> None:
    print("Answers until every fact (within 100, each family) has been asked, at all 18 levels")
    for name, chance in (("always right", 1.0), ("80% right", 0.8), ("50% right", 0.5)):
        ratios, unreached = [], 0
        for level in (level for levels in STEPS.values() for level in levels):
            child = SimulatedChild(lambda fact, chance=chance: chance, random)
            waiting = {track_key(unit[0]) for unit in contents_of(level).units}
            while waiting and child.mastery.turns < 20_000:
                fact = child.next_fact(Plan((level,)))
                child.answer(fact)
                waiting.discard(track_key(fact))
            unreached += len(waiting)
            ratios.append(child.mastery.turns / len(contents_of(level).units))
        report(f"{name}: facts never asked", unreached, most=0)
        report(f"{name}: answers per fact, median level", median(ratios))
        report(f"{name}: answers per fact, slowest level", max(ratios))


def main() -> None:
    parts = {
        "model": model,
        "automatic": automatic,
        "misplaced": misplaced,
        "check-up": check_up,
        "reach": reach,
    }
    run(__doc__, parts, children=500)


if __name__ == "__main__":
    main()
