import pytest
from django.urls import reverse

from games.tables.new_game import bot_seat, child_seat
from games.teaparty.moves import CarryOn, Choose, Draw
from games.teaparty.rules import Deck
from games.teaparty_table.models import CardAnswer, YoungerRules
from lessons.decks.manners import Topic, gem_of
from tests.cast import adult_client, child_client
from tests.factories import ActivityFactory
from tests.games.tables.staging import answer, question_of, send, state_of
from tests.games.teaparty_table.staging import HOME, TEACUP, about_to_land
from tests.markup import tight


@pytest.fixture
def url(child):
    return reverse("child_tea_party", args=[child.pk])


@pytest.fixture
def younger(parent, child, url):
    def land(place, deck):
        adult_client(parent).post(url, {"gems": "on", "free_teacups": "on"})
        game = about_to_land(place, [child_seat(child), bot_seat("clever")], deck)
        device = child_client(child)
        return device, game, send(device, game, Draw()).text

    return land


def answered(child, **fields):
    fields = {"question": "Why?", "chosen": "No", "answer": "Yes", "right": False, **fields}
    CardAnswer.objects.create(child=child, activity=ActivityFactory(), **fields)


def test_a_gem_earns_the_charm_and_is_no_attempt(younger, child):
    device, game, page = younger(HOME, Deck.MANNERS)
    send(device, game, CarryOn())

    assert gem_of(Topic.HOME) in page
    assert state_of(game).players[0].charms == (Topic.HOME,)
    assert not child.card_answers.exists()
    assert not child.attempts.exists()


def test_a_teacup_question_is_talked_over_and_not_scored(younger, child):
    device, game, page = younger(TEACUP, Deck.MANNERS)
    send(device, game, Choose(0))

    assert "Talk this one over" in page
    assert state_of(game).players[0].teacups == 1
    assert not child.card_answers.exists()


def test_a_maths_question_is_pictured_and_earns_the_charm_after_a_miss(younger):
    device, game, _ = younger(HOME, Deck.MATHS)
    assert question_of(game).help

    answer(device, game, "999")
    answer(device, game)

    assert state_of(game).players[0].charms == (Topic.HOME,)


def test_only_the_childs_adults_reach_the_page(url, child, other_parent):
    assert adult_client(other_parent).post(url, {"gems": "on"}).status_code == 404
    assert child_client(child).post(url, {"gems": "on"}).status_code == 302
    assert not YoungerRules.objects.exists()


def test_manners_results_are_summed_by_place(url, parent, child):
    answered(child, topic="market", right=True)
    answered(child, topic="market", question="Where does the wrapper go?")

    page = adult_client(parent).get(url).text

    assert "Market</th><td>1</td><td>2</td>" in tight(page)
    assert "Where does the wrapper go?" in page


def test_an_own_decks_results_stay_in_its_family_or_class(url, parent, teacher, classroom, child):
    answered(child, deck_title="Our news", question="Who is coming?", deck_author=parent.pk)
    answered(child, deck_title="Rivers", deck_author=teacher.pk)

    at_home, at_school = (adult_client(adult).get(url).text for adult in (parent, teacher))

    texts = ("Our news", "Who is coming?", "Rivers")
    assert [text in at_home for text in texts] == [True, True, False]
    assert [text in at_school for text in texts] == [False, False, True]
