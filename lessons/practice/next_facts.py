"""Choosing facts for a child. A guest or an adult is None, and is treated as new."""

from collections.abc import Collection
from random import Random

from django.utils import timezone

from lessons.maths import choice
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.maths.levels import Plan
from lessons.maths.mastery import Mastery
from lessons.practice.progress import mastery_of
from sleepingqueens.accounts.models import Child


def ranked_facts(
    child: Child | None, plan: Plan, *, random: Random | None = None
) -> tuple[Fact, ...]:
    """Neediest first. Of a pooled family it holds a sample."""
    mastery = mastery_of(child) if child else Mastery()
    return choice.rank(mastery, plan, timezone.now().timestamp(), random or Random())


def next_fact(
    child: Child | None,
    plan: Plan,
    *,
    family: FactFamily | None = None,
    avoid: Collection[Fact] = (),
    random: Random | None = None,
) -> Fact:
    mastery = mastery_of(child) if child else Mastery()
    now = timezone.now().timestamp()
    return choice.choose(mastery, plan, now, random or Random(), family=family, avoid=avoid)
