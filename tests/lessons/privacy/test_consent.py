import html
import re

from django.core.management import call_command
from django.urls import reverse

from lessons.privacy.models import Consent
from sleepingqueens.accounts import consent, invitations, membership
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.models import Invitation
from tests.cast import adult_client
from tests.factories import ClassroomFactory

NOTE = "We note that you agreed"


def consents():
    return list(Consent.objects.order_by("pk").values_list("child__display_name", "adult", "how"))


def test_adding_a_child_says_what_is_agreed_and_records_it(parent):
    client, url = adult_client(parent), reverse("add_child")
    assert NOTE in client.get(url).text

    client.post(url, {"display_name": "Dot", "school_year": 1, "avatar": "owl"})

    assert consents() == [("Dot", parent.pk, "added")]


def test_importing_records_each_new_child(teacher, classroom):
    client, url = adult_client(teacher), reverse("class_roster", args=[classroom.pk])
    preview = client.post(url, {"names": "Eve\nFinn", "school_year": 2}).text
    assert NOTE in preview
    hidden = dict(re.findall(r'name="(draft|seen)" value="([^"]*)"', preview))

    client.post(url, {name: html.unescape(value) for name, value in hidden.items()} | {"save": ""})

    assert consents() == [("Eve", teacher.pk, "imported"), ("Finn", teacher.pk, "imported")]


def test_an_import_at_the_command_line_is_the_hosts(classroom, tmp_path):
    (file := tmp_path / "list.txt").write_text("Name\nEve\n")

    call_command("import_roster", str(file), "--class", classroom.code)

    assert consents() == [("Eve", None, "command")]


def test_moving_a_child_records_the_new_class(teacher, classroom, child):
    new = ClassroomFactory(teachers=[teacher])

    adult_client(teacher).post(
        reverse("move_pupils", args=[classroom.pk]), {"children": [child.pk], "to": new.pk}
    )

    assert consents() == [("Ada", teacher.pk, "moved")]
    assert Consent.objects.get().classroom == new


def test_joining_a_family_records_its_children(parent, other_parent, child):
    invitations.issue(Invitation.Purpose.JOIN, created_by=parent, family=family_of(parent))

    membership.join_family(other_parent, Invitation.objects.get())

    assert consents() == [("Ada", other_parent.pk, "linked")]


def test_one_household_is_not_told_the_names_of_another(
    parent, other_parent, teacher, classroom, child
):
    family_of(other_parent).children.add(child)
    consent.given(other_parent, [child], family_of(other_parent), "linked")
    consent.given(teacher, [child], classroom, "imported")
    url = reverse("child_data", args=[child.pk])

    page = adult_client(parent).get(url).text

    assert "An adult in another family" in page
    assert other_parent.email not in page
    assert teacher.email in page
    assert other_parent.email in adult_client(teacher).get(url).text


def test_the_footer_leads_to_the_notice(client, db):
    assert f'href="{reverse("privacy")}"' in client.get("/").text.partition("<footer")[2]
