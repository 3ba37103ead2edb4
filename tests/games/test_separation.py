"""A game at home goes on when its players stop belonging together."""

import pytest

from games.models import Game
from games.tables.table import load_table
from sleepingqueens.accounts import erasure, households
from sleepingqueens.accounts.access import family_of
from sleepingqueens.classes import roll
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory, ClassroomFactory


@pytest.fixture
def seated_after(django_capture_on_commit_callbacks):
    def seated_after(change, *arguments):
        with django_capture_on_commit_callbacks(execute=True):
            change(*arguments)
        return [seat.child or seat.adult for seat in load_table(Game.objects.get().pk).seats]

    return seated_after


def deal(adult, *children):
    adult_client(adult).post("/tables/new/", {"seat": [child.pk for child in children]})


def test_a_bot_plays_on_for_a_child_who_leaves_the_family(
    parent, child, sibling, classroom, seated_after
):
    deal(parent, child, sibling)
    assert seated_after(erasure.remove_child, child, family_of(parent)) == [None, sibling]


def test_pupils_who_move_together_keep_their_game(teacher, child, classroom, seated_after):
    classroom.children.add(friend := ChildFactory())
    deal(teacher, child, friend)
    new = ClassroomFactory(teachers=[teacher])
    assert seated_after(roll.move, [child, friend], classroom, new) == [child, friend]


def test_a_removed_adult_loses_their_seat_beside_the_children(
    parent, other_parent, child, seated_after
):
    (family := family_of(parent)).adults.add(other_parent)
    adult = adult_client(other_parent)
    room = adult.post("/tables/new/", {"seat": ["adult", "open"]}).url
    child_client(child).post(f"{room}join/")
    assert seated_after(lambda: None) == [other_parent, child]

    assert seated_after(households.part, other_parent, family, {}) == [None, child]
    assert adult.get(Game.objects.get().get_absolute_url()).status_code in (302, 404)
