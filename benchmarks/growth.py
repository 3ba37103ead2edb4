"""Whether "learnt" tells the truth about simulated children who do, and do not, learn.

python -m benchmarks.growth [--children 200] [--seed 0]
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.simulated_children import STRONG, TABLES, WEAK, SimulatedChild
from lessons.maths.growth import Beginnings

ANSWERS = 600
# A fact that is still to be learnt is right this often, and is learnt after so many meetings.
UNLEARNT, MEETINGS = 0.15, (2, 6)


def practise(random: Random, hard_share: float, *, learns: bool) -> Counter[str]:
    """The facts that end up known, those shown as learnt, and those that truly were."""
    hard = random.sample(TABLES.facts, round(hard_share * len(TABLES.facts)))
    left = {fact: random.randint(*MEETINGS) for fact in hard}
    child = SimulatedChild(
        lambda fact: (UNLEARNT if learns else WEAK) if left.get(fact, 0) > 0 else STRONG, random
    )
    beginnings = Beginnings()
    for _ in range(ANSWERS):
        fact = child.next_fact(TABLES)
        is_first, right = child.mastery.track(fact) is None, child.answer(fact)
        beginnings.note(fact.key, is_first=is_first, went_well=right, track=None)
        if learns and fact in left:
            left[fact] -= 1
    known = [fact for fact in TABLES.facts if child.mastery.state(fact).is_known]
    return Counter(
        known=len(known),
        shown=sum(fact.key in beginnings.struggled for fact in known),
        true=sum(left.get(fact, 1) <= 0 for fact in known),
    )


def totals(children: int, seed: int, hard_share: float, *, learns: bool) -> Counter[str]:
    random = Random(seed)
    return sum((practise(random, hard_share, learns=learns) for _ in range(children)), Counter())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for share in (0.2, 0.4, 0.6):
        still = totals(options.children, options.seed, share, learns=False)
        grown = totals(options.children, options.seed, share, learns=True)
        falsely, of_truth = still["shown"] / still["known"], grown["shown"] / grown["true"]
        print(f"{share:.0%} hard. Never learn: {falsely:.1%} of known facts are shown as learnt.")
        print(f"{share:.0%} hard. Learn: {of_truth:.0%} of the true number is shown.")


if __name__ == "__main__":
    main()
