import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from sleepingqueens import environment
from sleepingqueens.addresses import qr_svg
from sleepingqueens.classes import merging, roll
from sleepingqueens.guardians import codes, linking
from sleepingqueens.guardians.models import GuardianCode
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory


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
    linking.redeem(codes.issue(classroom, [child])[0], other_parent)
    assert printed(print_slips(teacher, classroom)) == []
    counts = [len(set(printed(print_slips(teacher, classroom, child)))) for _press in range(5)]
    assert counts == [1, 2, 3, 4, 4]


def test_a_guardian_who_has_left_is_no_longer_listed(teacher, classroom, child, other_parent):
    linking.redeem(codes.issue(classroom, [child])[0], other_parent)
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
    linking.redeem(code, other_parent)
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
