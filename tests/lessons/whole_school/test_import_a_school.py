from unittest.mock import patch

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from lessons.rosters import enrolment
from sleepingqueens.accounts import errands, staff
from sleepingqueens.accounts.models import Child, Errand
from tests.cast import adult_client
from tests.factories import ChildFactory, ClassroomFactory
from tests.lessons.privacy.lives import answered

from .files import BUNDLES, SHEET, confirmation, imported, previewed, rolls, zipped

FIRST = {"Wren": ["Zainab Oa.", "Zainab Ok."], "Heron": ["Tomas L.", "Zainab O."]}
# Tomas moves, Zainab Orr leaves, and Pia joins.
LATER = SHEET.replace("Tomas,Heron", "Tomas,Wren").replace(
    "Orr,Zainab,Heron,Year 4,P4", "Roy,Pia,Heron,Year 4,P5"
)


def test_an_import_makes_classes_pupils_and_invitations(school, lead):
    page = imported(school, zipped(BUNDLES["School Data Sync"]))

    assert rolls(school) == FIRST
    assert "Joined: 4. Moved: 0. Left: 0." in page.text
    invited = {link.email: link.to_teach.get().name for link in school.invitations.all()}
    assert invited == {"finch@example.org": "Wren", "marsh@example.org": "Heron"}
    child = Child.objects.get(display_name="Tomas L.")
    assert (child.school_year, child.year_system, child.consents.get().adult) == (
        3,
        "england",
        lead,
    )
    assert not Errand.objects.exists()


def test_a_preview_saves_nothing_and_carries_no_password(school, lead):
    page = previewed(adult_client(lead), school, zipped(BUNDLES["School Data Sync"]))

    assert "Zainab Ok." in page.text
    assert "hunter2" not in str(page.context["listed"])
    assert not school.classrooms.exists()


def test_a_later_import_moves_by_id_and_erases_nobody(school):
    imported(school, SHEET)
    leaver = Child.objects.get(display_name="Zainab O.")
    answered(leaver)

    page = imported(school, LATER)

    assert "Joined: 1. Moved: 1. Left: 1." in page.text
    assert rolls(school) == {"Wren": ["Tomas L.", *FIRST["Wren"]], "Heron": ["Pia R."]}
    assert leaver.attempts.count() == 1
    assert leaver.classrooms.get().archived_at
    assert school.invitations.count() == 2

    imported(school, SHEET, without=["leaves"])

    assert school.classrooms.get(name="Heron").children.contains(leaver)
    assert Child.objects.count() == 5


def test_only_what_is_ticked_is_done(school):
    imported(school, SHEET)

    imported(school, LATER, without=["moves", "leaves"])

    assert rolls(school) == FIRST | {"Heron": ["Pia R.", *FIRST["Heron"]]}


@pytest.mark.parametrize(
    "again",
    [
        SHEET,
        zipped(BUNDLES["OneRoster 1.2"]),
        SHEET.replace("UPN", "Shoe"),
        SHEET.replace("Lind,Tomas", "Lind-Berg,Tom"),
        SHEET.replace(",P", ","),
    ],
    ids=["the same", "another format", "no ids", "a changed name", "numbered rows"],
)
def test_the_same_children_are_never_made_twice(school, again):
    imported(school, SHEET)

    imported(school, again)

    assert (rolls(school), Child.objects.count()) == (FIRST, 4)


def test_a_class_that_was_made_by_hand_is_taken_up(school, teacher):
    children = [ChildFactory(display_name=name) for name in ("Tomas", "Visitor")]
    staff.bring_in(ClassroomFactory(name="heron", teachers=[teacher], children=children), school)

    imported(school, SHEET)

    assert rolls(school)["heron"] == ["Tomas", "Visitor", "Zainab O."]


def test_a_list_of_one_class_takes_nobody_out_of_the_others(school):
    imported(school, SHEET)

    imported(school, "".join(line for line in SHEET.splitlines(True) if "Heron" not in line))

    assert rolls(school) == FIRST


def test_a_preview_confirmed_twice_is_imported_once(school, lead):
    client, url = adult_client(lead), reverse("school_import", args=[school.pk])
    form = confirmation(previewed(client, school, SHEET))

    client.post(url, form)
    second = client.post(url, form)

    assert "has changed since that preview" in second.text
    assert rolls(school) == FIRST


def test_an_import_that_is_broken_off_is_finished_later(school):
    real, calls = enrolment.enrol, []

    def fail_on_the_second_class(*arguments):
        calls.append(real(*arguments))
        assert len(calls) == 1
        return calls[0]

    with (
        patch("lessons.whole_school.importing.enrol", fail_on_the_second_class),
        pytest.raises(AssertionError),
    ):
        imported(school, SHEET)
    assert Child.objects.count() == 2
    errands.finish_all()

    assert (rolls(school), Child.objects.count()) == (FIRST, 4)


def test_a_faulty_file_is_refused_whole(school, lead):
    page = previewed(adult_client(lead), school, SHEET + "Vale,Una\n")

    assert "list.csv, row 6: this pupil is in no class." in page.text
    assert not school.classrooms.exists()


def test_the_command_takes_leavers_out_only_when_asked(school, tmp_path, capsys):
    def run(text, *options):
        (file := tmp_path / "list.csv").write_text(text)
        call_command("import_school", str(file), *options)
        return capsys.readouterr()

    run(SHEET, "--school", str(school.pk))
    said = run(LATER, "--school", str(school.pk))

    assert said.out == "Heron\tPia R.\n"
    assert "Zainab O. of Heron is not on the list" in said.err
    run(LATER, "--school", str(school.pk), "--leavers")
    assert rolls(school)["Heron"] == ["Pia R."]
    with pytest.raises(CommandError, match=rf"{school.pk} \(Hillside\)"):
        run(SHEET, "--school", "Hillside")


def test_a_teacher_takes_their_own_class_from_the_schools_list(teacher):
    client, url = adult_client(teacher), reverse("class_new")

    page = client.post(url, {"name": "Heron", "names": SHEET, "school_year": 2})
    form = {"draft": page.context["draft"].sealed(), "seen": page.context["seen"], "save": ""}
    client.post(url, form | page.context["picker"].initial)

    assert "This list holds several classes" in page.text
    assert sorted(map(str, teacher.classrooms.get().children.all())) == FIRST["Heron"]
