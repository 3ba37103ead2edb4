import html
import re

import pytest
from django.urls import reverse

from games.tables.new_game import bot_seat, child_seat
from games.teaparty.rules import Deck
from lessons.decks.cards import DeckCard
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client
from tests.factories import ClassroomFactory
from tests.games.classroom.room import Room
from tests.games.classroom.test_streams import next_message, stream
from tests.games.queens.positions import equation
from tests.games.tables.staging import send, staged
from tests.games.teaparty_table.staging import HOME, about_to_land
from tests.languages.settings import set_class, set_family
from tests.lessons.assignments.doing import set_work
from tests.lessons.privacy.lives import answered
from tests.markup import tight


@pytest.fixture
def both_chosen(parent, classroom, child):
    """At home 7 · 8 and 56 ÷ 7; at school 7 × 8 and 56 : 7."""
    set_family(parent, signs="·÷")
    set_class(classroom, signs="×:")
    for circle in (None, classroom):
        set_plan(child, default_plan([Operation.MUL, Operation.DIV]), circle)
    child.refresh_from_db()


def sign_buttons(page):
    return "".join(re.findall(r'data-sign="(?:mul|div)"[^>]*>(.)<', tight(page.text)))


def test_what_is_recorded_and_exported_keeps_the_usual_signs(both_chosen, parent, child):
    seats = [child_seat(child), bot_seat("clever")]
    game = staged("0: 2 3 6 9\n1: 4", seats, operations=(Operation.MUL,))

    assert "2 · 3 = 6" in send(child_client(child), game, equation("2 × 3 = 6")).text

    assert child.attempts.get().text == "2 × 3 = 6"
    export = reverse("child_export", args=[child.pk])
    download = adult_client(parent).get(export, {"file": "attempts.csv"})
    assert "2 × 3 = 6" in download.getvalue().decode()


def test_a_history_is_in_the_signs_of_the_side_it_is_read_from(both_chosen, parent, teacher, child):
    answered(child, "7x8")
    answered(child, "56/7")
    address = reverse("child_history", args=[child.pk])

    at_home, at_school = (adult_client(each).get(address).text for each in (parent, teacher))

    assert re.findall(r"\d+ . \d = \d+", at_home) == ["56 ÷ 7 = 8", "7 · 8 = 56"]
    assert re.findall(r"\d+ . \d = \d+", at_school) == ["56 : 7 = 8", "7 × 8 = 56"]
    found = adult_client(parent).get(address, {"fact": "7 · 8"}).text
    assert re.findall(r"\d+ . \d = \d+", found) == ["7 · 8 = 56"]


def test_a_classs_assignment_and_its_worksheet_keep_its_signs_at_home(
    both_chosen, parent, classroom, child
):
    work = set_work(classroom, [child])
    play = reverse("play_assignment", args=[work.tasks.get().pk])

    assert sign_buttons(child_client(child).post(play, follow=True)) == "×:"
    sheet = adult_client(parent).get(reverse("assignment_sheet", args=[work.pk]), follow=True)
    assert set(re.findall(r'<li class="maths">\d+ (.) ', tight(sheet.text))) == set("×:")


def test_a_sessions_tables_and_live_view_are_in_its_signs(threaded_site, teacher):
    room = Room(teacher, 2)
    set_class(room.classroom, signs="·:")
    room.play(2)
    assert room.table(room.children[0]).game.signs == "·:"

    with stream(threaded_site, room.teacher, "room", room.session.pk) as response:
        lines = response.iter_lines()
        next_message(lines)
        room.answers(room.children[0], "7x8", 54)
        assert "7 · 8 = 54" in next_message(lines)


def test_an_adults_own_card_is_shown_as_they_wrote_it(both_chosen, child):
    cards = (DeckCard("What is 6 × 7?", ("6 × 7 is 42", "48")),)
    game = about_to_land(HOME, [child_seat(child), bot_seat("buddy")], Deck.OWN, cards=cards)

    frame = html.unescape(send(child_client(child), game, {"type": "draw"}).text)

    assert "What is 6 × 7?" in frame
    assert "6 · 7" not in frame


def test_a_group_named_like_maths_is_left_alone_and_shields_nothing(
    both_chosen, teacher, classroom, child
):
    classroom.groups.create(name="÷ 7").children.add(child)
    answered(child, "56/7")

    page = adult_client(teacher).get(reverse("class_history", args=[classroom.pk])).text

    assert ">÷ 7<" in html.unescape(page)
    assert "56 : 7 = 8" in page


def test_what_a_form_will_send_back_is_left_alone(both_chosen, teacher, classroom):
    group = classroom.groups.create(name="6 ÷ 2")

    page = adult_client(teacher).get(reverse("group", args=[classroom.pk, group.pk])).text

    assert 'value="6 ÷ 2"' in page


def test_each_of_a_teachers_classes_keeps_its_own_signs(both_chosen, teacher, classroom, child):
    set_class(ClassroomFactory(teachers=[teacher]), signs="·÷")
    answered(child, "56/7")

    page = adult_client(teacher).get(reverse("class_history", args=[classroom.pk])).text

    assert "56 : 7 = 8" in page
