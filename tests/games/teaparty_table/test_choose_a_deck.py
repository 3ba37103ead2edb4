import pytest
from django.test import Client
from django.urls import reverse

from games.models import Game
from games.tables.table import load_table
from games.teaparty.moves import Draw
from games.teaparty.rules import Deck
from lessons.decks.cards import DeckCard
from lessons.decks.models import OwnDeck
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client
from tests.games.classroom.room import Room
from tests.games.tables.staging import post, send, state_of

CARDS = (DeckCard("Which is a river?", ("Nile", "Alps")),)


def start(device, seat, deck):
    fields = {"game": "teaparty", "seat": [seat, "clever"], "deck": deck}
    return device.post(reverse("set_table"), fields)


def offered(device):
    return "Rivers" in device.get(reverse("set_table"), {"game": "teaparty"}).text


def written_by(adult, **sharing):
    return OwnDeck.objects.create(author=adult, title="Rivers", cards=CARDS, **sharing)


@pytest.mark.parametrize("deck", [Deck.MATHS, Deck.MANNERS])
def test_a_guest_plays_either_built_in_deck(db, deck):
    start(Client(), "guest", deck)
    assert state_of(Game.objects.get()).deck is deck


def test_a_deck_with_a_sign_in_its_name_is_played_under_that_name(parent, child):
    deck = OwnDeck.objects.create(author=parent, title="Tablas × 7", cards=CARDS, for_family=True)
    device = child_client(child)

    started = start(device, child.pk, deck.pk)

    assert device.get(started.url).status_code == 200
    assert load_table(Game.objects.get().pk).rules.title == "Tablas × 7"


def test_a_family_deck_is_for_that_family(parent, child, other_child, teacher, classroom):
    deck = written_by(parent)
    assert (offered(adult_client(parent)), offered(child_client(child))) == (True, False)

    OwnDeck.objects.update(for_family=True)

    assert offered(child_client(child))
    for outsider in Client(), child_client(other_child), adult_client(teacher):
        assert not offered(outsider)
        assert "not on offer" in start(outsider, "guest", deck.pk).text
    assert not Game.objects.exists()


def test_a_class_deck_is_for_that_class_while_its_author_teaches_it(
    teacher, classroom, child, sibling, parent
):
    written_by(teacher).classrooms.add(classroom)
    devices = child_client(child), child_client(sibling), adult_client(parent)
    assert list(map(offered, devices)) == [True, False, False]

    classroom.teachers.clear()

    assert not offered(child_client(child))


def test_a_game_outlives_its_deck(parent, child):
    deck, device = written_by(parent, for_family=True), child_client(child)
    start(device, child.pk, deck.pk)
    game = Game.objects.get()

    adult_client(parent).post(reverse("deck_delete", args=[deck.pk]))

    assert not OwnDeck.objects.exists()
    assert "Which is a river?" in send(device, game, Draw()).text
    post(device, game, "move", move='{"type": "choose", "place": 0}')
    kept = child.card_answers.get()
    assert (kept.deck_title, kept.deck_author, kept.topic) == ("Rivers", parent.pk, "")


def test_a_session_plays_the_teachers_deck(teacher):
    room = Room(teacher, 2)
    room.play(2, rule_set=f"teaparty:{written_by(teacher).pk}")

    assert room.table(room.children[0]).state.own_cards == CARDS


def test_in_a_session_each_child_keeps_to_their_own_maths(teacher):
    room = Room(teacher, 2)
    operations = dict(zip(room.children, (Operation.MUL, Operation.SUB), strict=True))
    for child, operation in operations.items():
        set_plan(child, default_plan([operation]), room.classroom)

    room.play(2, rule_set="teaparty:maths")

    seats = load_table(Game.objects.get().pk).seats
    assert {seat.child: seat.plan.operations[0] for seat in seats if seat.child} == operations
    assert all(len(seat.plan.operations) == 1 for seat in seats if seat.child)
