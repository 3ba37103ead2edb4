import pytest

from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan, default_plan, easiest_level
from lessons.maths.operations import Operation

ADD, SUB, MUL, DIV = Operation


@pytest.mark.parametrize(
    ("level", "count"),
    [
        (Level(ADD, within=5), 6),
        (Level(SUB, within=5), 10),
        (Level(ADD, within=10), 25),
        (Level(SUB, within=10), 45),
        (Level(ADD, within=20), 55),
        (Level(SUB, within=20), 100),
        (Level(MUL, tables=(7,)), 10),
        (Level(MUL, tables=(7, 8)), 19),
        (Level(DIV, tables=(7, 8), up_to=12), 24),
    ],
)
def test_a_level_holds_each_of_its_facts_once(level, count):
    assert len(level.facts) == len(set(level.facts)) == count


@pytest.mark.parametrize("within", [5, 10, 20, 100])
@pytest.mark.parametrize("operation", [ADD, SUB])
def test_sums_use_every_number_up_to_their_range_and_no_zero(operation, within):
    numbers = {n for fact in Level(operation, within).facts for n in (fact.a, fact.b, fact.result)}
    assert numbers == set(range(1, within + 1))


@pytest.mark.parametrize(
    "settings",
    [
        {"operation": ADD, "within": 7},
        {"operation": MUL},
        {"operation": MUL, "tables": (13,)},
        {"operation": DIV, "tables": (0,)},
        {"operation": DIV, "tables": (2,), "up_to": 11},
    ],
)
def test_a_level_that_does_not_exist_is_refused(settings):
    with pytest.raises(ValueError, match="must"):
        Level(**settings)


def test_an_operation_outside_the_plan_gets_its_easiest_level():
    sevens = Level(MUL, tables=(7,))
    plan = Plan((sevens, Level(ADD, 20)), (Fact.from_key("7x8"), Fact.from_key("6+7")))
    assert plan.for_operations([MUL, SUB]) == Plan((sevens, easiest_level(SUB)), plan.focus[:1])


def test_the_default_plan_has_the_hard_facts():
    assert {"7+8", "7x8"} <= {fact.key for fact in default_plan([ADD, MUL]).facts}
