from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from games.house_rules.models import HouseChoice
from lessons.whole_school import new_year
from lessons.whole_school.models import Promotion
from sleepingqueens.accounts import staff
from sleepingqueens.accounts.models import Child, Enrolment
from sleepingqueens.classes import roll
from tests.cast import adult_client
from tests.factories import ChildFactory
from tests.games.classroom.room import DEFAULTS
from tests.lessons.privacy.lives import answered

from .files import SHEET, imported, rolls


class Lead:
    def __init__(self, school):
        self.school, self.client = school, adult_client(school.leads[0])
        self.url = reverse("school_new_year", args=[school.pk])

    def room(self, name):
        return self.school.classrooms.get(name=name, archived_at=None)

    def form(self, **changes):
        page = self.client.get(self.url).context
        usual = {field.name: field.value() or "" for field in page["form"]}
        for key, value in changes.items():
            kind, _, name = key.partition("_")
            usual[f"{kind}-{self.room(name).pk}" if name else kind] = value
        return usual | {"edition": page["school"].edition}

    def begin(self, **changes):
        return self.client.post(self.url, self.form(**changes), follow=True)

    def undo(self):
        self.school.refresh_from_db()
        return self.client.post(f"{self.url}undo/", {"edition": self.school.edition}, follow=True)


@pytest.fixture
def head(school):
    imported(school, SHEET.replace("Year 4", "Year 6").replace("Year 3", "Year 5"))
    return Lead(school)


def everything():
    children = Child.objects.values_list("pk", "display_name", "school_year", "classrooms")
    return set(children), set(Enrolment.objects.values_list("pk", "classroom__archived_at"))


def test_each_class_goes_up_and_the_top_one_leaves(head, school, teacher):
    old = head.room("Heron")
    staff.teach(old, teacher)
    HouseChoice.objects.create(classroom=old, preset="classic")

    page = head.begin()

    assert rolls(school) == {"Wren": [], "Heron": ["Zainab Oa.", "Zainab Ok."]}
    new = head.room("Heron")
    assert set(new.children.values_list("school_year", flat=True)) == {5}
    assert (list(staff.own_teachers(new)), new.house_choice.preset) == ([teacher], "classic")
    assert old.children.count() == 2
    assert page.context["leavers"] == [(old.pk, "Heron", 2)]
    assert reverse("class_cards", args=[new.pk]) in page.text
    assert school.invitations.get(email="marsh@example.org").to_teach.contains(new)


def test_a_class_can_go_on_under_a_new_name_without_a_leaver(head, school):
    leaver = Child.objects.get(display_name="Zainab Oa.")

    head.begin(next_Wren="rename", name_Wren="Swift", next_Heron="stay", leaving=[leaver.pk])

    assert rolls(school) == {"Swift": ["Zainab Ok."], "Heron": ["Tomas L.", "Zainab O."]}
    assert Child.objects.get(pk=leaver.pk).school_year == 4


def test_a_missing_name_changes_nothing(head):
    before = everything()

    assert "Give the new class a name" in head.begin(next_Wren="rename").text
    assert everything() == before


@pytest.mark.parametrize("heron", ["leave", "stay"])
def test_undoing_puts_everything_back_and_keeps_the_days_answers(head, school, heron):
    head.room("Wren").children.add(twin := ChildFactory(display_name="Tomas L.", school_year=4))
    before = everything()
    head.begin(next_Heron=heron)
    assert (Child.objects.get(pk=twin.pk).display_name == "Tomas L. 2") == (heron == "stay")
    answered(twin)

    page = head.undo()

    assert "The new year is undone" in page.text
    assert (everything(), school.classrooms.count(), twin.attempts.count()) == (before, 2, 1)
    assert not Promotion.objects.exists()


def test_undoing_keeps_a_child_added_and_a_lesson_held_meanwhile(head, school):
    head.begin()
    head.room("Wren").children.add(ChildFactory(display_name="New"))
    heron = head.room("Heron")
    head.client.post(reverse("session_new", args=[heron.pk]), DEFAULTS)
    gone = Child.objects.get(display_name="Zainab Oa.")
    for room in gone.classrooms.all():
        roll.remove(gone, room)

    page = head.undo()

    assert "because children were added to them: Wren" in page.text
    assert heron.sessions.get().ended_at
    assert Child.objects.count() == 4


def test_sent_twice_children_go_up_once(head):
    form = head.form()

    head.client.post(head.url, form)
    page = head.client.post(head.url, form, follow=True)

    assert "has changed since" in page.text
    assert Child.objects.get(display_name="Zainab Ok.").school_year == 5


def test_the_next_day_it_stands_and_its_notes_are_deleted(head, school):
    head.begin()
    after = everything()

    with time_machine.travel(timezone.now() + timedelta(hours=26)):
        assert "only on the day" in head.undo().text
        new_year.forget_old()

    assert everything() == after
    assert not Promotion.objects.exists()


def test_septembers_list_finds_everybody_in_place(head, school):
    head.begin()
    text = "Surname,First name,Class,Year,UPN\nOkoro,Zainab,Heron,6,P1\n"
    text += "Oakes,Zainab,Heron,6,P3\nRoy,Pia,Wren,5,P2\n"

    page = imported(school, text)

    assert "Joined: 1. Moved: 0. Left: 0." in page.text
    assert rolls(school)["Wren"] == ["Pia R."]
