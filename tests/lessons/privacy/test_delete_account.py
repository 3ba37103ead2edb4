import pytest
from django.urls import reverse

from games.models import Game, Seat, Who
from games.tables.new_game import child_seat
from lessons.privacy import leaving
from sleepingqueens.accounts import consent
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family
from tests.cast import adult_client
from tests.games.tables.staging import staged
from tests.lessons.privacy.lives import answered, marks_of, tables_mentioning

PASSWORD = "correct horse"


def delete(adult, erases=0, *, whom=None, **fields):
    adult.set_password(PASSWORD)
    adult.save()
    url = reverse("delete_adult", args=[whom.pk]) if whom else reverse("delete_account")
    return adult_client(adult).post(url, {"password": PASSWORD, "erases": erases, **fields})


def test_the_account_goes_with_the_children_who_belong_nowhere_else(
    parent, child, sibling, classroom
):
    consent.given(parent, [child, sibling], family_of(parent), "added")
    answered(child)
    answered(sibling)

    delete(parent, erases=1)

    assert tables_mentioning(parent.email, "_auth_user_id", *marks_of(sibling)[1:]) == set()
    assert list(Child.objects.all()) == [child]
    assert child.attempts.count() == 1
    assert child.consents.get().adult is None
    assert not Family.objects.exists()


def test_a_family_or_class_with_another_adult_stays(
    parent, other_parent, child, teacher, classroom
):
    family_of(parent).adults.add(other_parent)
    classroom.teachers.add(parent)

    delete(parent)

    assert list(child.families.get().adults.all()) == [other_parent]
    assert list(child.classrooms.get().teachers.all()) == [teacher]


def test_a_child_linked_twice_to_one_adult_is_counted_and_erased(parent, child, teacher, classroom):
    classroom.teachers.set([parent])

    delete(parent, erases=1)

    assert not Child.objects.exists()
    assert not Classroom.objects.exists()


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"erases": 1, "password": "wrong"}, "not your password"), ({}, "Something changed")],
)
def test_a_wrong_password_or_a_stale_page_deletes_nothing(parent, child, fields, words):
    assert words in delete(parent, **fields).text
    assert Child.objects.get().families.get().adults.get() == parent


def test_a_bot_plays_on_for_the_adult_in_a_childs_game(parent, child, classroom):
    def seat():
        return Seat(occupant=Who.ADULT, adult=parent)

    shared = staged("0: 2 3 5\n1: king", [seat(), child_seat(child)])
    staged("0: 2 3 5\n1: king", [seat(), Seat(occupant=Who.BOT, bot="sleepy")])

    delete(parent)

    assert list(Game.objects.all()) == [shared]
    assert [each.occupant for each in shared.seats.all()] == [Who.BOT, Who.CHILD]


def test_the_last_admin_must_hand_over(parent, teacher):
    parent.is_admin = True

    assert "Who takes over" in delete(parent).text
    with pytest.raises(leaving.NeedsSuccessor):
        leaving.delete_account(parent)
    delete(parent, successor=teacher.pk)

    assert list(Adult.objects.values_list("pk", "is_admin")) == [(teacher.pk, True)]


def test_an_admin_alone_on_the_site_may_go(parent):
    parent.is_admin = True

    delete(parent)

    assert not Adult.objects.exists()


def test_an_admin_deletes_an_account_without_seeing_its_children(teacher, parent, child):
    teacher.is_admin = True

    page = delete(teacher, whom=parent, password="").text
    assert "This erases 1 child" in page
    assert "Ada" not in page
    delete(teacher, erases=1, whom=parent)

    assert list(Adult.objects.all()) == [teacher]
    assert not Child.objects.exists()
