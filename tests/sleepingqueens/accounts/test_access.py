from sleepingqueens.accounts.access import children_of, time_zone_for
from tests.factories import AdultFactory


def test_adults_see_the_children_of_their_families_and_classes(
    parent, teacher, other_teacher, classroom, child, sibling, other_child
):
    assert list(children_of(parent)) == [child, sibling]
    assert list(children_of(teacher)) == [child]
    assert list(children_of(other_teacher)) == []


def test_a_parent_who_also_teaches_sees_their_child_once(parent, classroom, child):
    classroom.teachers.add(parent)
    assert list(children_of(parent)) == [child]


def test_the_admin_sees_nobody_elses_child(child):
    assert list(children_of(AdultFactory(is_admin=True))) == []


def test_each_adult_gets_the_time_zone_of_their_own_link(parent, teacher, classroom, child):
    parent.families.update(time_zone="America/Los_Angeles")
    teacher.classrooms.update(time_zone="Europe/London")
    assert time_zone_for(parent, child).key == "America/Los_Angeles"
    assert time_zone_for(teacher, child).key == "Europe/London"
