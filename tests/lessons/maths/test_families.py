import pytest

from lessons.maths.contents import families_in
from lessons.maths.facts import Fact
from lessons.maths.families import ALL_FAMILIES, FactFamily, facts_in, families_of
from lessons.maths.ladder import STEPS
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation


@pytest.mark.parametrize(
    ("key", "families"),
    [
        ("7x8", "mul:7 mul:8"),
        ("7x7", "mul:7"),
        ("56/7", "div:7"),
        ("5+5", "add:doubles add:make_ten"),
        ("7+8", "add:near_doubles add:bridge_ten"),
        ("3+5", "add:small"),
        ("10-1", "sub:count_on sub:make_ten"),
        ("14-4", "sub:with_ten"),
        ("23+45", "add:no_regrouping"),
        ("25+45", "add:regrouping"),
        ("52-38", "sub:regrouping"),
        ("58-38", "sub:no_regrouping"),
        ("5-5", "sub:zero"),
        ("4+13", "add:teens"),
        ("9+11", "add:teens add:make_twenty"),
        ("7x30", "mul:table_tens"),
        ("76/2", "div:large_doubles"),
        ("14x3", ""),
        ("60+50", "add:whole_tens"),
        ("61+50", ""),
    ],
)
def test_a_fact_belongs_to_the_families_a_teacher_would_name(key, families):
    assert [family.key for family in families_of(Fact.from_key(key))] == families.split()


def test_a_plans_families_cover_all_its_facts():
    for level in (level for levels in STEPS.values() for level in levels):
        families = families_in(Plan((level,)))
        covered = {fact for each in families for fact in facts_in(each, level)}
        assert covered == {fact for fact in level.facts if not families_of(fact)[0].topic}


def test_one_table_is_one_family_and_within_100_is_two():
    plan = Plan((Level(Operation.MUL, tables=(7,)), Level(Operation.SUB, within=100)))
    keys = [family.key for family in families_in(plan)]
    assert keys == ["mul:7", "sub:no_regrouping", "sub:regrouping"]


def test_every_family_has_facts_and_survives_its_key():
    assert all(facts_in(each) and FactFamily.from_key(each.key) == each for each in ALL_FAMILIES)
    with pytest.raises(ValueError, match="not a family"):
        FactFamily.from_key("mul:13")
