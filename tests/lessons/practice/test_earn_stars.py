"""No way of missing, or of asking for help, earns more stars than answering right."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Attempt, Outcome, Source
from lessons.practice.learners import fold
from lessons.practice.models import Learner

# Each try of one question: whether it was right, and whether help was on show.
RIGHT, HELPED = [(True, False)], [(True, True)]
MISSED, MISSED_TWICE = [(False, False), (True, True)], [(False, False), (False, True), (True, True)]
GIVEN_UP = [(False, False)]
WAYS = RIGHT, HELPED, MISSED, MISSED_TWICE, GIVEN_UP
SEVEN_EIGHTS = Fact.from_key("7x8")


def earned(questions):
    """The stars of each (fact, source, way, milliseconds)."""
    learner, at, found = Learner(), timezone.now(), []
    for fact, source, way, milliseconds in questions:
        found.append(0)
        for number, (right, helped) in enumerate(way, 1):
            at += timedelta(seconds=5)
            attempt = Attempt(
                at=at,
                source=source,
                fact=fact.key,
                outcome=Outcome.RIGHT if right else Outcome.WRONG,
                try_number=number,
                help_shown=helped,
                milliseconds=milliseconds,
            )
            found[-1] += fold(learner, attempt)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_answering_right_is_never_beaten(seed):
    random = Random(seed)
    facts = default_plan(Operation).facts
    for _ in range(100):
        few, slips = random.sample(facts, random.randint(1, 8)), random.random()
        asked = [
            (random.choice(few), random.choice(Source.values)) for _ in range(random.randint(1, 30))
        ]
        sloppy = [
            (
                *each,
                random.choice(WAYS) if random.random() < slips else RIGHT,
                random.choice([300, 3000]),
            )
            for each in asked
        ]

        assert sum(earned(sloppy)) <= sum(earned((*each, RIGHT, 3000) for each in asked))


@pytest.mark.parametrize(
    ("source", "ways", "stars"),
    [
        (Source.FLIGHT, [RIGHT], [1]),
        (Source.FLIGHT, [MISSED, MISSED_TWICE, HELPED], [0, 0, 0]),
        (Source.FLIGHT, [MISSED, RIGHT, RIGHT], [0, 2, 1]),
        (Source.FLIGHT, [HELPED, RIGHT], [0, 2]),
        (Source.BUILT, [MISSED, RIGHT], [1, 1]),
    ],
)
def test_a_lost_star_is_won_back_unaided(source, ways, stars):
    assert earned((SEVEN_EIGHTS, source, way, 3000) for way in ways) == stars


def test_the_bonus_is_for_the_first_time_known_alone():
    ways = [RIGHT] * 6 + [GIVEN_UP] * 8 + [RIGHT] * 30

    stars = earned((SEVEN_EIGHTS, Source.FLIGHT, way, 3000) for way in ways)

    assert (sorted(stars[:6]), sorted(stars[14:])) == ([1] * 5 + [3], [1] * 29 + [2])
