from django.test import Client
from django.utils import translation

from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.models import Child, Site
from sleepingqueens.accounts.school_years import school_year_choices
from tests.cast import child_client
from tests.languages.settings import set_class, speaks
from tests.lessons.rosters.test_import_a_list import confirm, preview
from tests.sleepingqueens.accounts.steps import open_link, sign_up

ENGLISH = {"Accept-Language": "en"}


def language_of(tablet):
    return tablet.get("/play/", headers=ENGLISH)["Content-Language"]


def test_the_children_get_spanish_on_an_english_tablet(db):
    Site.objects.update_or_create(pk=1, defaults={"sign_up_open": True})
    sign_up(computer := Client(headers={"Accept-Language": "es"}))
    computer.post("/children/new/", {"display_name": "Luz", "school_year": 2, "avatar": "fox"})
    confirm(computer, preview(computer, "Iker Olano"))
    assert [language_of(child_client(each)) for each in Child.objects.all()] == ["es", "es"]


def test_a_tablet_follows_whoever_handed_it_over_unless_a_setting_decides(parent, child, classroom):
    speaks(parent, "es")
    open_link(tablet := Client(), invitations.issue_tablet(parent))
    assert (language_of(tablet), language_of(child_client(child))) == ("es", "en")
    set_class(classroom, language="en")
    assert language_of(tablet) == "en"


def test_school_years_are_named_in_spanish_alone():
    with translation.override("es"):
        labels = [label for _grade, label in school_year_choices()]
    assert labels == ["Infantil o preescolar", *(f"{n}.º de primaria" for n in range(1, 7))]
