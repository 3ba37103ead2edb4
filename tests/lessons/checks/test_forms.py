import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lessons.maths.curricula import SYSTEMS, SchoolYear
from lessons.maths.ladder import Ladder
from lessons.maths.papers import year_paper
from tests.cast import adult_client

LIMITS = {(2, 10): (0, 2), (3, 4, 5, 11): (1, 3), (6, 7, 8, 9, 12): (2, 4)}


def printed(*arguments):
    call_command(*arguments, stdout=(out := StringIO()))
    return out.getvalue()


def test_a_thousand_forms_meet_every_limit():
    forms = json.loads(printed("tables_check", "--seed", "1", "--count", "1000", "--json"))

    assert len({str(form) for form in forms}) == 1000
    for form in forms:
        assert len(form) == len({frozenset(pair) for pair in form}) == 25
        for factors in map(Counter, zip(*form, strict=True)):
            assert set(factors) <= set(range(2, 13))
            assert 3 <= factors[2] + factors[5] + factors[10] <= 7
            for tables, (fewest, most) in LIMITS.items():
                assert all(fewest <= factors[each] <= most for each in tables)


def test_a_seed_gives_the_same_form_on_paper_with_its_key(parent):
    [form] = json.loads(printed("tables_check", "--seed", "7", "--json"))
    page = adult_client(parent).get("/tables-check/?seed=7").text
    assert all(f"{a} × {b} = <b>{a * b}</b>" in page for a, b in form)
    assert f"25: {form[-1][0] * form[-1][1]}" in printed("tables_check", "--seed", "7")


def test_too_many_forms_are_refused():
    with pytest.raises(CommandError, match="--count"):
        printed("tables_check", "--seed", "1", "--count", "10001")


@pytest.mark.parametrize("system", ["", *SYSTEMS])
def test_each_year_has_twenty_questions_of_its_own_levels(system):
    for year in (SchoolYear(grade, system) for grade in range(7)):
        paper, plan = year_paper(year), Ladder().plan(year)
        assert len(paper) == 20
        assert {each.fact for each in paper} <= set(plan.facts)
        assert {each.fact.operation for each in paper} == set(plan.operations)


def test_the_levels_are_listed_with_their_facts():
    levels = {each["key"]: each for each in json.loads(printed("levels", "--json"))}
    assert "7x30" in levels["mul-table_tens"]["facts"]
    assert "17-3" in levels["sub-teens"]["facts"]
    assert len({each["name"] for each in levels.values()}) == len(levels)
    assert "Bonds to 20" in printed("levels")
