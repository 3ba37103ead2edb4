import pytest

from sleepingqueens.classes.door import open_door
from tests.cast import adult_client
from tests.factories import ChildFactory


@pytest.fixture
def room(classroom):
    """The cast's class, with sign-in open."""
    open_door(classroom)
    return classroom


@pytest.fixture
def friend(classroom):
    child = ChildFactory(display_name="Dev", avatar="frog")
    classroom.children.add(child)
    return child


@pytest.fixture
def laptop(teacher):
    return adult_client(teacher)
