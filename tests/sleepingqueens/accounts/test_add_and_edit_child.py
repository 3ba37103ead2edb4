import re

import pytest
from django.utils import timezone

from sleepingqueens.accounts.access import children_of
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory, ClassroomFactory

from .steps import visitor

DEV = {"display_name": "  Dev  K ", "school_year": "0", "avatar": "owl"}


def test_a_parent_adds_a_child(parent):
    page = adult_client(parent).post("/children/new/", DEV, follow=True)
    child = children_of(parent).get()
    assert (child.display_name, child.school_year, child.avatar) == ("Dev K", 0, "owl")
    assert "Kindergarten" in page.text


def test_one_press_adds_a_child_and_hands_over(parent):
    client = adult_client(parent)
    assert client.post("/children/new/", DEV | {"play": ""}).url == "/play/"
    assert visitor(client).playing_ids == (children_of(parent).get().pk,)


def test_the_form_suggests_a_picture_no_sibling_has(parent, child, sibling):
    assert 'value="bear" checked' in adult_client(parent).get("/children/new/").text


@pytest.mark.parametrize(
    "wrong",
    [
        {"display_name": " "},
        {"display_name": "x" * 41},
        {"display_name": "a\0b"},
        {"display_name": "ADA"},
        {"school_year": ""},
        {"school_year": "7"},
        {"avatar": "wizard"},
    ],
)
def test_bad_details_are_pointed_out_and_nothing_is_saved(parent, child, wrong):
    page = adult_client(parent).post("/children/new/", DEV | wrong)
    assert list(page.context["form"].errors) == list(wrong)
    assert 'class="errorlist"' in page.text
    assert list(children_of(parent)) == [child]


def test_a_parent_edits_a_child(parent, child):
    adult_client(parent).post(f"/children/{child.pk}/edit/", DEV | {"display_name": "Ada"})
    child.refresh_from_db()
    assert (child.display_name, child.school_year, child.avatar) == ("Ada", 0, "owl")


def test_a_name_stays_text(parent, child, sibling):
    child.display_name = "<i>Ada"
    child.save()
    pages = [child_client(child).get("/who/"), adult_client(parent).get("/family/")]
    for action in ("edit", "remove", "history"):
        pages.append(adult_client(parent).get(f"/children/{child.pk}/{action}/"))
    for page in pages:
        assert "&lt;i&gt;Ada" in page.text
        assert "<i>" not in page.text


@pytest.mark.parametrize("action", ["edit", "remove"])
def test_only_the_family_changes_a_child(other_parent, teacher, classroom, child, action):
    for adult in (other_parent, teacher):
        assert adult_client(adult).post(f"/children/{child.pk}/{action}/", DEV).status_code == 404


def rename(adult, child, name, path="/children/{child}/edit/", **more):
    form = {"display_name": name, "school_year": child.school_year, "avatar": "owl"}
    page = adult_client(adult).post(path.format(child=child.pk, **more), form)
    child.refresh_from_db()
    return page


def test_a_pupils_name_is_their_teachers_to_change(parent, child, classroom):
    page = rename(parent, child, "Pickle")
    assert "Only their teacher can change this name." in page.text
    assert re.search(r'value="Ada"[^>]* readonly', page.text)
    assert (child.display_name, child.avatar) == ("Ada", "fox")
    rename(parent, child, "Ada")
    assert child.avatar == "owl"

    classroom.archived_at = timezone.now()
    classroom.save()
    rename(parent, child, "Pickle")
    assert child.display_name == "Pickle"


def test_no_rename_gives_a_class_two_of_one_name(parent, teacher, child, classroom):
    ClassroomFactory(teachers=[parent], children=[child, ChildFactory(display_name="Mo")])
    at_school = {"path": "/classes/{room}/pupils/{child}/", "room": classroom.pk}
    for page in (rename(parent, child, "mo"), rename(teacher, child, "mo", **at_school)):
        assert "one of their classes has that name" in page.text
    rename(parent, child, "Ada L.")
    assert child.display_name == "Ada L."
