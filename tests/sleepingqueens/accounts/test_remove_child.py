import pytest

from lessons.models import Attempt
from sleepingqueens.accounts import erasure
from sleepingqueens.accounts.access import children_of
from sleepingqueens.accounts.models import Child
from tests.cast import adult_client
from tests.factories import AttemptFactory


@pytest.fixture
def erased_names(monkeypatch):
    names = []
    monkeypatch.setattr(erasure, "_erasers", list(erasure._erasers))
    erasure.register(lambda child: names.append(child.display_name))
    return names


def remove(adult, child, **data):
    return adult_client(adult).post(f"/children/{child.pk}/remove/", data)


def test_the_last_link_erases_the_child_and_their_record(parent, child, sibling, erased_names):
    AttemptFactory(child=child)
    kept = AttemptFactory(child=sibling)
    remove(parent, child, erase="")
    assert list(Child.objects.all()) == [sibling]
    assert list(Attempt.objects.all()) == [kept]
    assert erased_names == ["Ada"]


def test_a_child_with_a_class_is_only_unlinked(parent, teacher, classroom, child, erased_names):
    AttemptFactory(child=child)
    remove(parent, child)
    assert list(children_of(parent)) == []
    assert children_of(teacher).get().attempts.count() == 1
    assert erased_names == []


def test_agreeing_to_unlink_never_erases(parent, child):
    assert "cannot be undone" in remove(parent, child).text
    assert list(children_of(parent)) == [child]


def test_a_failed_erasure_changes_nothing(parent, child, erased_names):
    erasure.register(lambda child: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        erasure.remove_child(child, parent.families.get())
    assert list(children_of(parent)) == [child]
