import re

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.tables.new_game import bot_seat, child_seat
from games.teaparty_table.models import CardAnswer
from lessons.decks.manners import Topic, cards_of
from sleepingqueens.accounts.models import Adult, Child, Site
from sleepingqueens.classes import door, merging, roll
from sleepingqueens.guardians import codes
from tests.cast import adult_client, child_client
from tests.factories import ActivityFactory, ChildFactory, ClassroomFactory
from tests.games.tables.staging import staged
from tests.languages.settings import set_class, set_family, spanish, speaks
from tests.lessons.privacy.lives import answered
from tests.markup import tight
from tests.route_world import signed_in

ASKS_FOR_SPANISH = {"Accept-Language": "es-419,es;q=0.9,en;q=0.5"}


def language_of(response):
    language = re.search(r'<html lang="(\w+)"', response.text)[1]
    assert response["Content-Language"] == language
    return language


def stored(child):
    return Child.objects.get(pk=child.pk).speaks


def test_a_guest_switches_language_and_stays_on_the_page(db, client):
    assert "Español" in client.get("/accounts/login/").text

    page = client.post("/language/", {"language": "es", "next": "/accounts/login/"}, follow=True)

    assert (page.request["PATH_INFO"], language_of(page)) == ("/accounts/login/", "es")
    assert "English" in page.text
    client.post("/language/", {"language": "tlh"})
    assert language_of(client.get("/")) == "es"


def test_an_adults_choice_beats_the_browser_even_on_error_pages(parent):
    client = signed_in(parent)
    assert language_of(client.get("/family/", headers=ASKS_FOR_SPANISH)) == "es"

    saved = set_family(parent, language="es")

    assert spanish("Your settings are saved.") in saved.text
    for address in ("/family/", "/nowhere/", "/accounts/password/change/"):
        assert language_of(client.get(address)) == "es"
    set_family(parent, language="en")
    assert language_of(client.get("/family/", headers=ASKS_FOR_SPANISH)) == "en"


def test_signing_up_in_spanish_is_remembered_for_the_email(db, client):
    Site.objects.update_or_create(pk=1, defaults={"sign_up_open": True})
    form = {"email": "a@example.org", "password": "only for tests"}
    client.post(reverse("account_signup"), form, headers=ASKS_FOR_SPANISH)
    assert Adult.objects.get().language == "es"


def test_a_child_has_their_own_else_the_familys_else_the_classs_else_the_browsers(
    parent, classroom, child
):
    tablet = child_client(child)

    def home(**headers):
        return language_of(tablet.get("/play/", headers=headers))

    assert (home(), home(**ASKS_FOR_SPANISH)) == ("en", "es")
    set_class(classroom, language="es")
    assert home() == "es"
    set_family(parent, childrens_language="en")
    assert home(**ASKS_FOR_SPANISH) == "en"
    form = {"display_name": "Ada", "school_year": 2, "avatar": "fox", "language": "es"}
    adult_client(parent).post(reverse("edit_child", args=[child.pk]), form)
    assert home() == "es"


def test_an_unknown_language_or_pair_of_signs_is_refused(parent, classroom):
    for refused in (set_family(parent, language="tlh"), set_class(classroom, signs="**")):
        assert "Select a valid choice" in refused.text


def test_the_default_follows_a_child_into_and_out_of_a_class(teacher, classroom, child):
    spanish_class = ClassroomFactory(teachers=[teacher], language="es")

    roll.move([child], classroom, spanish_class)
    assert stored(child) == "es"
    roll.set_archived(spanish_class, True)
    assert stored(child) == ""
    roll.set_archived(spanish_class, False)
    assert stored(child) == "es"
    roll.remove(child, spanish_class)
    assert stored(child) == ""
    spanish_class.children.add(duplicate := ChildFactory())
    merging.merge(child, duplicate)
    assert stored(child) == "es"


def test_imported_pupils_take_the_classs_language(teacher, tmp_path):
    classroom = ClassroomFactory(teachers=[teacher], language="es")
    (names := tmp_path / "names.txt").write_text("Ana\nLuis\n")
    call_command("import_roster", str(names), "--class", classroom.code)
    assert [each.speaks for each in classroom.children.all()] == ["es", "es"]


def test_a_childs_language_and_signs_cost_their_table_no_query(settings, classroom, child):
    set_class(classroom, language="es", signs="·:")
    game = staged("0: 2 3 5\n1: 4", [child_seat(child), bot_seat("clever")])

    def queries_made():
        tablet = child_client(child)
        with CaptureQueriesContext(connection) as queries:
            assert language_of(tablet.get(game.get_absolute_url())) == "es"
        return len(queries)

    queries_made()
    with_choice = queries_made()
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if ".languages." not in each]
    assert with_choice == queries_made()


def test_sign_in_pages_and_cards_follow_the_class(teacher, classroom, child):
    set_class(classroom, language="es")
    door.open_door(classroom)

    for address in (
        reverse("join_class", args=[classroom.code]),
        reverse("join_pictures", args=[classroom.code, child.pk]),
    ):
        page = Client().get(address)
        assert language_of(page) == "es"
        assert reverse("set_language") not in page.text
    cards = adult_client(teacher).get(reverse("class_cards", args=[classroom.pk]))
    assert language_of(cards) == "en"
    assert 'class="sign-in-card" lang="es"' in cards.text


@pytest.mark.parametrize(
    ("route", "words"),
    [("pupil_sheets", "Facts known"), ("class_certificates", "Royal Certificate of Maths")],
)
def test_one_print_run_gives_each_child_their_language(
    teacher, classroom, child, sibling, route, words
):
    classroom.children.add(speaks(sibling, "es"))
    for each in (child, sibling):
        answered(each)
    address = reverse(route, args=[classroom.pk])

    page = adult_client(teacher).get(address).text

    adas, bens = re.split(r'<section class="sheet" lang=', page)[1:]
    assert (adas[:4], bens[:4]) == ('"en"', '"es"')
    assert words in adas
    assert spanish(words) in bens
    assert "has made a start" not in bens
    assert "language=mine" in page
    assert 'lang="es"' not in adult_client(teacher).get(address, {"language": "mine"}).text


def test_a_slip_for_home_is_in_the_childs_language(teacher, classroom, child):
    [code] = codes.issue(classroom, [speaks(child, "es")])
    page = adult_client(teacher).get(reverse("guardian_slips", args=[classroom.pk])).text
    assert spanish("For %(name)s’s family") % {"name": "Ada"} in page
    assert re.search(rf"\d de [a-z]+ de {code.expires_at.year}", page)


def test_a_missed_manners_card_is_shown_in_the_readers_language(parent, child):
    card, shown = cards_of(Topic.HOME)[0], cards_of(Topic.HOME, "es")[0]
    CardAnswer.objects.create(
        child=child,
        activity=ActivityFactory(),
        topic=Topic.HOME,
        question=card.question,
        chosen=card.choices[1],
        answer=card.answer,
        right=False,
    )
    page = adult_client(speaks(parent, "es")).get(reverse("child_tea_party", args=[child.pk]))
    assert f"{shown.question}</td><td>{shown.choices[1]}</td><td>{shown.answer}" in tight(page.text)
