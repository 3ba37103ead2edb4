from itertools import combinations
from math import comb

import pytest
from django.urls import reverse

from games.queens import card_sets
from lessons.maths.catalogue import LEVELS
from lessons.maths.facts import Fact
from lessons.maths.levels import Plan, default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client
from tests.lessons.privacy.lives import answered


def test_every_level_gives_sets_of_three_or_four_facts_on_forty_cards():
    for key, level in LEVELS.items():
        sets = card_sets.sets_of(Plan((level,)).facts)
        assert 0 < len(sets) <= card_sets.MOST_SETS, key
        for facts in sets:
            numbers = card_sets.numbers_for(facts)
            assert (len(facts) in (3, 4), len(numbers)) == (True, 40), key
            assert set(numbers) == {n for fact in facts for n in fact.equation.cards}


def test_the_simulated_share_is_near_the_exact_one():
    numbers, counts = card_sets.numbers_for([Fact.from_key("7x8")]), (14, 13, 13)
    # Hands that lack none of the three numbers, by inclusion and exclusion.
    exact = sum(
        (-1) ** size * comb(67 - sum(lacking), 5)
        for size in range(4)
        for lacking in combinations(counts, size)
    ) / comb(67, 5)

    assert card_sets.share_with_an_equation(numbers, Operation.MUL) == pytest.approx(
        exact, abs=0.015
    )


def test_a_childs_set_has_their_weak_facts_and_says_its_share(parent, child, other_parent):
    set_plan(child, default_plan([Operation.MUL]))
    for fact in ("2x7", "5x8") * 3:
        answered(child, fact, right=False)
    url = reverse("number_cards", query={"for": child.pk})

    page = adult_client(parent).get(url)

    assert {fact.key for fact in page.context["facts"][:2]} == {"2x7", "5x8"}
    assert page.text.count('class="card number') == 40
    assert f"{page.context['share']}% of hands" in page.text
    assert "Ada" not in adult_client(other_parent).get(url, follow=True).text


def test_the_rules_sheet_leaves_out_what_needs_a_screen(parent):
    page = adult_client(parent).get(reverse("rules_sheet"))

    assert "Make an equation" in page.text
    assert not {"lantern", "questions"} & {each.key for each in page.context["sheets"]}
    assert "tap a" not in page.text
