import pytest
from django.test import Client
from django.urls import reverse

from lessons.privacy.leaving import delete_account
from sleepingqueens.accounts import invitations, staff
from sleepingqueens.accounts.models import Adult, School, Site
from tests.cast import adult_client
from tests.factories import ClassroomFactory
from tests.lessons.whole_school.files import SHEET, imported


def sees(adult, classroom):
    return adult_client(adult).get(reverse("classroom", args=[classroom.pk])).status_code == 200


def opened(client, link):
    return client.post(
        reverse("open_link"), {"link": invitations.kept_path(link, Site.load())}, follow=True
    )


@pytest.fixture
def oak(classroom, school):
    staff.bring_in(classroom, school)
    return classroom


def test_making_a_school_takes_in_only_the_makers_own_classes(teacher, classroom, other_teacher):
    theirs, client = other_teacher.classrooms.get(), adult_client(teacher)

    client.post(reverse("school_new"), {"name": "Hill", "classes": [theirs.pk]})
    assert not School.objects.exists()
    client.post(reverse("school_new"), {"name": "Hill", "classes": [classroom.pk]})

    assert list(School.objects.get().classrooms.all()) == [classroom]


def test_teachers_see_their_lead_and_cannot_remove_them(oak, teacher, lead):
    client = adult_client(teacher)

    page = client.get(reverse("class_settings", args=[oak.pk]))
    refused = client.post(reverse("remove_teacher", args=[oak.pk, lead.pk]))
    client.post(reverse("class_school", args=[oak.pk]), {"leave": ""})

    assert "lead@example.org" in page.text
    assert "School lead" in page.text
    assert (refused.status_code, sees(lead, oak)) == (404, True)


def test_an_imported_teacher_signs_up_and_has_their_class_alone(school):
    imported(school, SHEET)
    client, link = Client(), school.invitations.get(email="finch@example.org")

    assert "lead@example.org" in opened(client, link).text
    client.post(reverse("account_signup"), {"email": "iris@example.org", "password": "plum-tree-9"})

    iris = Adult.objects.get(email="iris@example.org")
    assert [room.name for room in iris.classrooms.all()] == ["Wren"]
    assert opened(Client(), link).status_code == 410
    imported(school, SHEET.replace("marsh@", "finch@"))
    assert iris.classrooms.count() == 2


def test_an_account_that_only_claims_a_teachers_address_gets_nothing(school, oak, teacher):
    Adult.objects.filter(pk=teacher.pk).update(email="finch@example.org")

    imported(school, SHEET)

    assert list(teacher.classrooms.all()) == [oak]


def test_a_colleague_chooses_which_classes_to_bring(school, lead, teacher, classroom):
    private, client = ClassroomFactory(teachers=[teacher]), adult_client(teacher)

    opened(client, staff.invite(school, teacher.email, lead))
    client.post(reverse("join_school"), {"classes": [classroom.pk]})

    assert (sees(lead, classroom), sees(lead, private)) == (True, False)


def test_a_staff_members_new_class_joins_unless_they_say_not(oak, school, teacher, lead):
    for name, chosen in (("Ash", school.pk), ("Club", "")):
        adult_client(teacher).post(
            reverse("class_new"), {"name": name, "school_year": 2, "school": chosen}
        )

    assert sorted(room.name for room in lead.classrooms.all()) == ["Ash", "Oak"]


def test_leading_is_granted_and_taken_back_but_never_from_the_last(
    school, oak, lead, other_teacher
):
    staff.bring_in(elm := other_teacher.classrooms.get(), school)

    def set_post(by, adult, **form):
        return adult_client(by).post(reverse("school_member", args=[school.pk, adult.pk]), form)

    assert "A school needs a lead" in set_post(lead, lead).text
    set_post(lead, other_teacher, as_lead="on", classes=[elm.pk])
    assert sees(other_teacher, oak)
    set_post(lead, other_teacher, classes=[elm.pk])
    assert (sees(other_teacher, oak), sees(other_teacher, elm)) == (False, True)
    set_post(lead, other_teacher, remove="")
    assert (sees(other_teacher, elm), sees(lead, elm)) == (False, True)


def test_a_class_outlives_its_teachers_account_or_its_leads(
    oak, teacher, lead, other_teacher, school
):
    staff.bring_in(elm := other_teacher.classrooms.get(), school)

    delete_account(other_teacher)
    assert sees(lead, elm)
    delete_account(lead)

    assert sees(teacher, oak)
    assert not School.objects.exists()


def test_a_lead_lets_a_class_go_only_if_it_has_a_teacher(oak, lead, school):
    imported(school, SHEET)
    for room in (oak, wren := school.classrooms.get(name="Wren")):
        adult_client(lead).post(reverse("class_school", args=[room.pk]), {"leave": ""})

    assert (sees(lead, oak), sees(lead, wren)) == (False, True)
