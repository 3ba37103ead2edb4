import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from lessons.privacy import leaving
from sleepingqueens.classes import merging, roll
from sleepingqueens.conf import environment
from sleepingqueens.guardians import codes, links
from sleepingqueens.guardians.models import GuardianCode
from sleepingqueens.web.addresses import qr_svg
from tests.cast import adult_client, child_client
from tests.factories import AdultFactory, ChildFactory, ClassroomFactory


@pytest.fixture
def child(db):
    """A pupil whom no family has yet."""
    return ChildFactory(display_name="Ada")


def guardians_page(teacher, classroom):
    return adult_client(teacher).get(reverse("class_guardians", args=[classroom.pk])).text


def unlink_buttons(teacher, classroom):
    return re.findall(r'action="([^"]+/unlink/)"', guardians_page(teacher, classroom))


def print_slips(teacher, classroom, child=None):
    url = reverse("guardian_slips", args=[classroom.pk]) + (f"?child={child.pk}" if child else "")
    return adult_client(teacher).post(url, follow=True)


def printed(page):
    return re.findall(r'slip-code">([^<]+)<', page.text)


def cancel(adult, classroom, code, **data):
    url = reverse("cancel_guardian_code", args=[classroom.pk, code.pk])
    return adult_client(adult).post(url, data)


def test_the_class_gets_a_slip_each_and_printing_again_repeats_them(teacher, classroom, child):
    classroom.children.add(classmate := ChildFactory())
    first = printed(print_slips(teacher, classroom))
    assert [codes.find(text).enrolment.child for text in first] == [child, classmate]
    assert printed(print_slips(teacher, classroom)) == first
    assert first[0].replace("-", "") not in str(list(GuardianCode.objects.values())).upper()


def test_a_pupil_with_a_guardian_gets_more_slips_only_one_by_one(
    teacher, classroom, child, other_parent
):
    links.redeem(codes.issue(classroom, [child])[0], other_parent)
    assert printed(print_slips(teacher, classroom)) == []
    counts = [len(set(printed(print_slips(teacher, classroom, child)))) for _press in range(5)]
    assert counts == [1, 2, 3, 4, 4]


def test_a_guardian_who_has_left_is_no_longer_listed(teacher, classroom, child, other_parent):
    links.redeem(codes.issue(classroom, [child])[0], other_parent)
    client, url = adult_client(teacher), reverse("class_guardians", args=[classroom.pk])
    assert other_parent.email in client.get(url).text
    other_parent.families.get().children.remove(child)
    assert other_parent.email not in client.get(url).text
    assert len(printed(print_slips(teacher, classroom))) == 1


def test_a_slip_carries_the_public_address_or_says_it_works_only_at_school(
    settings, teacher, classroom
):
    page = print_slips(teacher, classroom)
    assert "It works only at school" in page.text
    assert reverse("pupil_sheets", args=[classroom.pk]) in page.text
    settings.PUBLIC_URL = "https://maths.example.org"
    page = print_slips(teacher, classroom)
    assert "only at school" not in page.text
    assert qr_svg(f"https://maths.example.org/guardian/#{printed(page)[0]}") in page.text


@pytest.mark.parametrize("bad", ["maths.example.org", "https://a.org/maths", "https://u:p@a.org"])
def test_a_bad_public_address_is_refused_by_name(monkeypatch, bad):
    monkeypatch.setenv("SLEEPINGQUEENS_PUBLIC_URL", bad)
    with pytest.raises(ImproperlyConfigured, match="SLEEPINGQUEENS_PUBLIC_URL"):
        environment.site_url("SLEEPINGQUEENS_PUBLIC_URL")


def test_only_the_classes_teacher_cancels_a_code(teacher, other_teacher, classroom):
    (text,) = printed(print_slips(teacher, classroom))
    code = codes.find(text)
    assert cancel(other_teacher, other_teacher.classrooms.get(), code).status_code == 404
    assert codes.find(text)
    cancel(teacher, classroom, code)
    assert codes.find(text) is None


def test_nobody_can_invite_for_a_child_outside_the_class(teacher, classroom, other_child):
    assert print_slips(teacher, classroom, other_child).status_code == 404


def test_a_family_that_got_the_wrong_slip_can_be_unlinked(teacher, classroom, child, other_parent):
    (code,) = codes.issue(classroom, [child])
    links.redeem(code, other_parent)
    tablet, report = child_client(child), reverse("child_report", args=[child.pk])
    cancel(teacher, classroom, code)
    assert adult_client(other_parent).get(report).status_code == 200
    cancel(teacher, classroom, code, unlink="")
    assert adult_client(other_parent).get(report).status_code == 404
    assert tablet.get("/play/").status_code == 302


def test_a_slip_survives_a_merge_but_not_leaving_the_class(teacher, classroom, child):
    classroom.children.add(duplicate := ChildFactory())
    (text,) = printed(print_slips(teacher, classroom, duplicate))
    merging.merge(child, duplicate)
    assert codes.find(text).enrolment.child == child
    roll.remove(child, classroom)
    assert codes.find(text) is None


@pytest.mark.parametrize("then", ["the pupil moves", "the code’s user leaves", "records merge"])
def test_a_family_with_access_is_listed_and_can_be_unlinked(
    teacher, classroom, child, other_parent, other_child, then
):
    (family := other_parent.families.get()).adults.add(partner := AdultFactory(name="Sam"))
    same_as = other_child if then == "records merge" else None
    links.redeem(codes.issue(classroom, [child])[0], other_parent, same_as)
    if then == "the pupil moves":
        roll.move([child], classroom, classroom := ClassroomFactory(teachers=[teacher]))
    elif then == "the code’s user leaves":
        leaving.delete_account(other_parent)

    page = guardians_page(teacher, classroom)
    assert "Sam" in page
    assert "Not invited yet" not in page
    assert printed(print_slips(teacher, classroom)) == []

    (button,) = unlink_buttons(teacher, classroom)
    assert "no longer sees Ada" in adult_client(teacher).post(button, follow=True).text
    assert adult_client(partner).get(reverse("child_report", args=[child.pk])).status_code == 404
    assert not family.children.contains(child)
    assert "does not see Ada" in adult_client(teacher).post(button, follow=True).text


def test_last_years_teacher_cannot_unlink_a_family(teacher, classroom, child, other_parent):
    links.redeem(codes.issue(classroom, [child])[0], other_parent)
    (button,) = unlink_buttons(teacher, classroom)
    roll.set_archived(classroom, True)

    assert unlink_buttons(teacher, classroom) == []
    assert "can unlink nobody" in adult_client(teacher).post(button, follow=True).text
    assert child.families.exists()
