"""Children who miss, lean on help or have pictured questions, answering as their pages do."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import Q
from django.urls import reverse
from msgspec.structs import replace

from games.classroom.needs import Need
from games.classroom.summary import Score, summary_of
from games.queens.cards import Card, Kind, numbers_in
from games.queens.moves import Discard
from games.tables.verification import first_difference
from games.teaparty.board import PATH
from games.teaparty.moves import Draw
from lessons.maths.facts import Fact
from lessons.models import Attempt
from lessons.privacy import strike_outs
from lessons.questions.asking import HELP_KEY
from sleepingqueens.classes.models import Group
from tests.games.tables.staging import answer, post, put, question_of, send, state_of
from tests.games.teaparty.positions import position
from tests.games.teaparty_table.staging import HOME

HARD = {"class-operation": "div", "class-tables": "6-8"}
WRONG = 999


class Waiter:
    """Whichever of two children is not first to play, answering questions meanwhile."""

    def __init__(self, room, **choices):
        tablets = room.play(2, table_size=2, **HARD, **choices)
        table = room.table(room.children[0])
        self.game, self.seat = table.game, 1 - table.actor
        self.child = table.seats[self.seat].child
        self.tablet = tablets[room.children.index(self.child)]
        post(self.tablet, self.game, "practise")

    @property
    def fact(self):
        return Fact.from_key(question_of(self.game, self.seat).fact)

    def answers(self, *texts):
        """None is the right answer."""
        for text in texts:
            answer(self.tablet, self.game, text, seat=self.seat)


@pytest.fixture
def waiter(room):
    return Waiter(room)


@pytest.mark.parametrize("misses", [1, 12])
def test_getting_it_after_the_hint_does_not_end_the_call_for_help(room, waiter, misses):
    for _question in range(3):
        waiter.answers(*[WRONG] * misses, None)
    assert room.need_of(waiter.child) is Need.MISSES
    waiter.answers(None)
    assert room.need_of(waiter.child) is Need.MISSES
    waiter.answers(None)
    assert room.need_of(waiter.child) is None


def test_copying_from_show_me_is_marked_and_its_facts_are_listed_to_reteach(room, waiter):
    waiter.answers(None)
    copied = set()
    for _question in range(3):
        copied.add(waiter.fact)
        waiter.answers(HELP_KEY, HELP_KEY, None)

    assert room.need_of(waiter.child) is Need.HELPED
    live = room.teacher.get(room.url()).text
    assert "Leaning on help" in live
    assert live.count("With help") == 2
    own_page = room.teacher.get(room.url("child", waiter.child.pk)).text
    assert own_page.count("With help") == 3
    assert "A way to explain" in own_page
    room.control("end")
    assert {row.fact for row in summary_of(room.session).reteach} == copied
    assert "Right first time 1 of 4 Right with help 3" in room.summary_words()
    assert "No fact was missed" not in room.summary_words()


def test_easier_maths_applies_from_the_next_question_and_card(room, waiter):
    room.teacher.post(room.url("child", waiter.child.pk), {"operation": "add", "within": 5})

    for _question in range(3):
        assert (waiter.fact.operation, waiter.fact.result <= 5) == ("add", True)
        waiter.answers(None)
    table = room.table(waiter.child)
    assert first_difference(table) is None
    assert table.seats[1 - waiter.seat].plan.operations == ("div",)
    hands = list(table.state.hands)
    hands[waiter.seat] = (Card(Kind.NUMBER, 6, 56), *[Card(Kind.DRAGON)] * 4)
    pile = (*table.state.pile, Card(Kind.NUMBER, 9, 9))
    put(waiter.game, replace(table.state, turn=waiter.seat, hands=tuple(hands), pile=pile))
    send(waiter.tablet, waiter.game, Discard(("56",)))
    assert waiter.fact.operation == "add"
    waiter.answers(None)
    (drawn,) = numbers_in(state_of(waiter.game).hands[waiter.seat])
    assert drawn <= 5


def test_a_question_asked_ahead_at_the_old_level_is_never_shown(room, waiter):
    post(waiter.tablet, waiter.game, "practise", stop="")
    room.control("pause")
    room.teacher.post(room.url("child", waiter.child.pk), {"operation": "mul", "tables": "2"})
    room.control("resume")
    post(waiter.tablet, waiter.game, "practise")
    assert (waiter.fact.operation, 2 in (waiter.fact.a, waiter.fact.b)) == ("mul", True)


def test_joining_a_group_brings_its_maths_at_once(room):
    group = Group.objects.create(classroom=room.classroom, name="Moons")
    waiter = Waiter(room, **{f"group-{group.pk}-operation": "sub"})
    url = reverse("group", args=[room.classroom.pk, group.pk])
    room.teacher.post(url, {"name": "Moons", "children": [waiter.child.pk]})
    assert waiter.fact.operation == "sub"


def test_the_live_star_total_leaves_out_what_was_struck_out(room, waiter):
    waiter.answers(None, None)
    assert "<b>2</b> stars together" in room.teacher.get(room.url("projector")).text
    strike_outs.strike(waiter.child, Q(pk=Attempt.objects.latest("pk").pk))
    assert "<b>1</b> star together" in room.teacher.get(room.url("projector")).text


@pytest.fixture
def youngest(room):
    """Has three pictured questions and misses one, copies a fourth, and gets a plain one right."""
    (tablet,) = room.play(1, rule_set="teaparty:maths", table_size=2)
    game = room.table(room.children[0]).game
    for gems, texts in [
        (True, [WRONG, None]),
        (True, [HELP_KEY, None]),
        (True, [None]),
        (True, [None]),
        (False, [None]),
    ]:
        game.seats.update(question=None)
        put(game, position(HOME - 1, PATH[HOME].colour or "green", others=(1,), gems=gems))
        send(tablet, game, Draw())
        for text in texts:
            answer(tablet, game, text)
    return room.children[0]


def test_pictured_questions_are_counted_apart(room, youngest):
    assert room.need_of(youngest) is None
    room.control("end")
    total = summary_of(room.session).total
    # A fact that happens to come twice earns more stars.
    assert total == Score(max(total.stars, 3), 2, 1, helped=1, pictured=3, pictured_right=2)
    assert "1 of 2 Right with help 1 Pictured questions right 2 of 3" in room.summary_words()
    tally = room.teacher.get(reverse("child_report", args=[youngest.pk])).context["tally"]
    assert (tally.asked_right, tally.asked) == (1, 2)
    history = room.teacher.get(reverse("child_history", args=[youngest.pk])).text
    assert history.count("With a picture") == 3


def test_attempts_from_before_pictures_were_noted_are_told_apart_too(youngest):
    pictured = set(Attempt.objects.filter(pictured=True))
    Attempt.objects.update(pictured=False)
    migration = import_module("lessons.migrations.0004_earlier_pictured_attempts")
    migration.mark_pictured(apps, SimpleNamespace(connection=connection))
    assert len(pictured) == 3
    assert set(Attempt.objects.filter(pictured=True)) == pictured
