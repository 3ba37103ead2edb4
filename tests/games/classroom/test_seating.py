from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.classroom.seating import Method, Party, heads, seat


def seated(parties, method=Method.RANDOM, size=4, most=5, seed=1):
    return seat(parties, method, size, most, Random(seed))


def singles(count):
    return [Party(number, level=number) for number in range(count)]


def keys(tables):
    return [sorted(party.key for party in table) for table in tables.values()]


@pytest.mark.parametrize(
    ("children", "size", "expected"),
    [
        (1, 4, [1]),
        (5, 4, [2, 3]),
        (9, 4, [3, 3, 3]),
        (30, 4, [3, 3, 4, 4, 4, 4, 4, 4]),
        (5, 2, [2, 3]),
    ],
)
def test_tables_are_even_and_nobody_is_left_over(children, size, expected):
    assert sorted(map(heads, seated(singles(children), size=size).values())) == expected


def test_similar_levels_sit_together():
    assert keys(seated(singles(8), Method.SIMILAR)) == [[0, 1, 2, 3], [4, 5, 6, 7]]


def test_mixed_tables_have_the_same_spread_of_levels():
    assert keys(seated(singles(8), Method.MIXED)) == [[0, 3, 4, 7], [1, 2, 5, 6]]


def test_random_seating_differs_from_day_to_day():
    assert keys(seated(singles(12), seed=1)) != keys(seated(singles(12), seed=2))


def test_groups_keep_to_themselves_but_take_in_a_child_who_would_be_alone():
    parties = [Party(key, group=group) for key, group in enumerate([1, 1, 1, 1, 2, 2, None])]
    assert keys(seated(parties, Method.GROUP)) == [[0, 1, 2, 3], [4, 5, 6]]


def test_seating_by_hand_keeps_the_teachers_numbers_and_places_the_rest():
    parties = [Party(key, table=table) for key, table in enumerate([3, 3, 7, 7, 7, None, None])]
    tables = seated(parties, Method.HAND)
    assert dict(zip(tables, keys(tables), strict=True)) == {1: [5, 6], 3: [0, 1], 7: [2, 3, 4]}


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 3), st.integers(0, 5), st.none() | st.integers(1, 3))),
    st.sampled_from(Method),
    st.integers(2, 4),
    st.integers(4, 5),
)
def test_every_party_is_seated_once_at_a_table_the_game_allows(shapes, method, size, most):
    parties = [Party(key, n, level, tag, tag) for key, (n, level, tag) in enumerate(shapes)]
    tables = seated(parties, method, size, most)
    assert sorted(key for table in keys(tables) for key in table) == list(range(len(parties)))
    assert all(heads(table) <= most for table in tables.values())
    if method is not Method.HAND and heads(parties) > 1:
        assert all(heads(table) > 1 for table in tables.values())
