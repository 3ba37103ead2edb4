import pytest

from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from games.teaparty.moves import Answer, Draw
from games.teaparty.rules import Deck
from games.teaparty.state import Asking
from games.teaparty_table.questions import ask_maths
from lessons.decks.manners import NEIGHBOURHOODS
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, families_of
from lessons.maths.levels import Level, Plan, default_plan
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.progress import progress_of
from tests.cast import child_client
from tests.games.tables.staging import answer, question_of, send, state_of
from tests.games.teaparty_table.staging import HOME, MUD, TEACUP, about_to_land


@pytest.fixture
def land(child, sibling):
    def land(place, plan=None):
        seats = [child_seat(child, plan=plan), child_seat(sibling)]
        game, device = about_to_land(place, seats, Deck.MATHS), child_client(child)
        send(device, game, Draw())
        return device, game

    return land


def test_a_right_first_try_earns_the_charm_and_feeds_the_record(land, child):
    device, game = land(HOME)
    fact = question_of(game).puzzle.fact

    answer(device, game)

    attempt = child.attempts.get()
    assert (attempt.source, attempt.outcome) == (Source.TEA_PARTY, Outcome.RIGHT)
    assert fact in progress_of(child).fact_states
    assert len(state_of(game).players[0].charms) == 1


def test_a_miss_brings_help_and_the_first_try_decides(land):
    device, game = land(HOME)

    answer(device, game, "999")
    assert question_of(game).help
    answer(device, game)

    assert (state_of(game).players[0].charms, state_of(game).actor) == ((), 1)


@pytest.mark.parametrize(("place", "style"), [(HOME, "plain"), (TEACUP, "story"), (MUD, "mend")])
def test_each_space_has_its_style_of_question(land, place, style):
    assert question_of(land(place)[1]).style == style


def test_each_neighbourhood_keeps_to_a_family_of_its_own(land):
    table = load_table(land(HOME, default_plan([Operation.MUL]))[1].pk)
    kept: list[set[FactFamily]] = []
    for topic in NEIGHBOURHOODS:
        facts = [ask_maths(table, table.seats[0], Asking(topic, 1)).puzzle.fact for _ in range(4)]
        kept.append(set.intersection(*(set(families_of(fact)) for fact in facts)))

    assert all(kept)
    assert len(set.union(*kept)) >= 8


def test_a_browser_cannot_say_that_it_was_right(child):
    game = about_to_land(HOME, [child_seat(child), bot_seat("clever")], Deck.MATHS)
    device = child_client(child)
    send(device, game, Draw())
    game.seats.update(question=None)

    assert "data-refused" in send(device, game, Answer(True)).text
    assert state_of(game).players[0].charms == ()


def test_a_favoured_facts_family_gets_a_neighbourhood_even_beyond_the_plan(child, sibling):
    fact = Fact.from_key("56/7")
    plan = Plan((Level(Operation.DIV, tables=(2, 5, 10)),), (fact,))
    game = about_to_land(HOME, [child_seat(child, plan=plan), child_seat(sibling)], Deck.MATHS)
    table = load_table(game.pk)
    asked = [ask_maths(table, table.seats[0], Asking(topic, 0)) for topic in NEIGHBOURHOODS]
    assert fact in [question.puzzle.fact for question in asked]
