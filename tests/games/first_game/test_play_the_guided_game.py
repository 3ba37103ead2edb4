from random import Random
from uuid import uuid4

import msgspec
import pytest
from django.test import Client
from django.urls import reverse

from games.house_rules.choices import NamedRules
from games.house_rules.houses import House, guests_house
from games.house_rules.models import HouseChoice, RuleSet
from games.house_rules.rows import ROW_KEYS
from games.models import Game, Seat
from games.queens import engine
from games.queens.bots import bot_move
from games.queens.cards import Kind
from games.queens.moves import Defend, Discard, King, Knight, Peek, PlayEquation, Wake
from games.queens.nudges import best_equation
from games.queens.queens import Queen
from games.queens.rules import Rules
from games.queens.state import Phase
from games.queens.view import seat_view
from games.queens_table.first_game.stacked_deal import start_first_game
from games.queens_table.kind import QUEENS
from games.tables.frames import render_frame
from games.tables.new_game import child_seat
from games.tables.table import encode, load_table
from games.tables.turns import make_move
from lessons.maths.levels import Level, Plan, easiest_level
from lessons.maths.operations import Operation
from sleepingqueens.accounts.access import family_of
from tests.cast import adult_client, child_client
from tests.games.tables.staging import answer, answer_for_lantern, question_of, send

LEVELS = [
    *map(easiest_level, Operation),
    Level(Operation.ADD, within=100),
    Level(Operation.SUB, within=20),
    Level(Operation.MUL, tables=(7,), up_to=12),
    Level(Operation.DIV, tables=(1,)),
]


def taps_at(game):
    table = load_table(game.pk)
    return QUEENS.guide(table, table.viewer((0,)))["taps"]


def move_of(taps):
    """The move that the page sends after these taps."""
    last = taps[-1].target
    if last == "#block":
        return Defend(True)
    if last == "#check":
        return PlayEquation(tuple(int(t.pick) if t.pick.isdigit() else t.pick for t in taps[:-1]))
    if last.startswith("#swap"):
        return Discard((taps[0].pick,))
    if not taps[0].pick:
        return (Peek if "peek" in taps[0].words else Wake)(int(last.removeprefix("#place-")))
    if taps[0].pick == "king":
        return King(int(last.removeprefix("#place-")))
    return Knight(Queen(last.rpartition("=")[2].rstrip("]")))


def locked_to(rules):
    return House((NamedRules("ours", "Ours", rules),), frozenset(ROW_KEYS))


def follow_the_lead(client, game):
    moves = []
    while (taps := taps_at(game)) is not None:
        if "#lamp" in taps[0].target:
            answer_for_lantern(client, game)
            assert taps_at(game) != taps
            continue
        moves.append(move_of(taps))
        assert "data-refused" not in send(client, game, moves[-1]).text
    return moves


@pytest.mark.parametrize("level", LEVELS, ids=str)
def test_the_lead_teaches_king_equation_dragon_knight_and_lantern_at_the_childs_level(child, level):
    game = start_first_game(child_seat(child, plan=Plan((level,))), guests_house())
    client = child_client(child)
    moves = follow_the_lead(client, game)
    assert [type(move) for move in moves] == [King, PlayEquation, Defend, Knight, Peek]
    attempt = child.attempts.get(source="built")
    assert attempt.fact in {fact.key for fact in level.facts}
    assert attempt.help_shown
    view = seat_view(load_table(game.pk).state, 0)
    assert [len(player.queens) for player in view.players] == [2, 0]
    assert not {Queen.ROSE, Queen.CAT, Queen.DOG} & set(view.players[0].queens)
    assert best_equation(view) is not None


def test_losing_a_lot_before_does_not_stop_the_bots_knight(child):
    for _ in range(5):
        start_first_game(child_seat(child), guests_house())
    Game.objects.update(finished_at="2020-01-01T00:00Z")
    game = start_first_game(child_seat(child), guests_house())
    assert Defend(True) in follow_the_lead(child_client(child), game)


def test_its_moves_replay_from_its_seed_and_it_ends_soon_after_the_lessons(child):
    game = start_first_game(child_seat(child), guests_house())
    follow_the_lead(child_client(child), game)
    table = load_table(game.pk)
    while table.actor is not None:
        view = seat_view(table.state, 0)
        move = bot_move("clever", view, table.state.remembered, Random(0))
        make_move(table, table.seats[0], move, uuid4())
    assert table.game.version <= 24
    state, _ = engine.start(table.rules, table.state.seats, game.seed, table.state.dealer)
    for row in game.moves.filter(number__gt=0).order_by("number"):
        move = msgspec.json.decode(row.move, type=QUEENS.move_type)
        state, events = engine.apply(state, row.seat, move)
        assert encode(events) == row.events
    assert state == table.state


@pytest.mark.parametrize("seed", range(6))
def test_a_player_who_strays_always_has_a_lead_until_the_goal_is_shown(child, seed):
    house = locked_to(Rules(gentle=True)) if seed == 0 else guests_house()
    game, chance = start_first_game(child_seat(child), house), Random(seed)
    while (table := load_table(game.pk)).actor is not None and (taps := taps_at(game)) is not None:
        assert table.game.version < 20
        assert taps or table.state.phase is not Phase.TURN
        assert render_frame(table, (0,)).count("data-pick=") == len(taps)
        move = bot_move("random", seat_view(table.state, 0), table.state.remembered, chance)
        make_move(table, table.seats[0], move, uuid4())


@pytest.mark.parametrize("tailored", [True, False])
@pytest.mark.parametrize("operation", Operation)
def test_the_lessons_are_all_given_under_locked_rules(child, operation, tailored):
    rules = Rules((operation,), tailored=tailored, questions=1, extra_queens=True)
    game, client = start_first_game(child_seat(child), locked_to(rules)), child_client(child)
    moves = []
    while (taps := taps_at(game)) is not None:
        if "#lamp" in taps[0].target:
            answer_for_lantern(client, game)
            assert taps_at(game) != taps
            continue
        moves.append(move_of(taps))
        assert "data-refused" not in send(client, game, moves[-1]).text
        if question_of(game):
            answer(client, game)
    assert {King, PlayEquation, Defend, Knight} <= {type(move) for move in moves}


def test_a_family_that_plays_gently_is_taught_no_fighting(parent, child):
    rule_set = RuleSet(owner=parent, name="Kind")
    rule_set.rules = Rules(gentle=True)
    rule_set.save()
    HouseChoice.objects.create(family=family_of(parent), rule_set=rule_set)
    client = child_client(child)
    client.post(reverse("first_game"))
    moves = follow_the_lead(client, Game.objects.get())
    assert [type(move) for move in moves] == [King, PlayEquation]


def test_it_is_offered_to_each_child_until_they_have_played(child, sibling):
    client = child_client(child, sibling)
    assert "Show Ada how" in client.get("/play/").text
    response = client.post(reverse("first_game"), {"child": sibling.pk})
    assert Seat.objects.get(number=0).child == sibling
    assert 'id="pointer"' in client.get(response.url).text
    home = client.get("/play/").text
    assert "Show Ada how" in home
    assert "Show Ben how" not in home


def test_it_is_offered_to_a_new_guest_and_open_to_an_adult(parent):
    guest = Client()
    assert "Show me how" in guest.get("/").text
    for client in guest, adult_client(parent):
        assert 'id="pointer"' in client.post(reverse("first_game"), follow=True).text
        assert "Show me how" not in client.get("/").text


def test_nobody_starts_it_for_another_child(child, other_child):
    for chosen in other_child.pk, "nonsense":
        assert child_client(child).post(reverse("first_game"), {"child": chosen}).status_code == 404
    assert not Game.objects.exists()


def test_a_stack_needs_cards_that_are_in_the_deck():
    with pytest.raises(ValueError, match="not in the deck"):
        Rules(gentle=True, stacked=(Kind.KNIGHT,))
