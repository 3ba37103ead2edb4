import pytest

from tests.route_world import World


@pytest.fixture
def world(parent, child, sibling, classroom, other_parent, other_child, other_teacher):
    return World(parent, child, sibling, classroom, other_parent, other_child, other_teacher)
