"""Printing a simulation's figures beside their bounds."""

import argparse
import sys
import time
from collections.abc import Callable
from random import Random

missed_targets: list[str] = []


def report(name: str, value: float, least: float | None = None, most: float | None = None) -> None:
    met = (least is None or value >= least) and (most is None or value <= most)
    bounds = [f"{sign} {n:.3g}" for sign, n in ((">=", least), ("<=", most)) if n is not None]
    print(f"  {name:<62}{value:8.3f}  {', '.join(bounds)}{'' if met else '  MISSED'}")
    if not met:
        missed_targets.append(name)


def run(about: str, parts: dict[str, Callable[[int, Random], None]], children: int) -> None:
    """Exits with 1 if a figure is out of bounds."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--children", "--count", type=int, default=children)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options.children, Random(options.seed))
    print(f"{time.process_time():.0f} s of CPU")
    sys.exit(1 if missed_targets else 0)
