import pytest

from games.queens.moves import Discard
from games.queens_table.kind import QUEENS
from games.tables import checks, host_controls
from games.tables.new_game import bot_seat, child_seat
from games.tables.table import load_table
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.progress import stars_of
from tests.games.tables.staging import post, send, staged


def bot_about_to_play(client, child, within=10, **rules):
    seats = [child_seat(child, plan=Plan((Level(Operation.ADD, within),))), bot_seat("clever")]
    game = staged("0: 1 1 9 9 wand\n1: 3 4 7 dragon dragon", seats, **rules)
    return game, send(client, game, Discard(("9", "9"))).text


@pytest.fixture(autouse=True)
def _always_ask(monkeypatch):
    monkeypatch.setattr(checks, "SHARE_CHECKED", 1)


@pytest.mark.parametrize("spoiled", [0, 1])
@pytest.mark.parametrize("verdict", ["true", "false"])
def test_the_verdict_is_recorded_and_only_the_true_equation_is_played(
    ada, child, monkeypatch, spoiled, verdict
):
    monkeypatch.setattr(checks, "SHARE_SPOILED", spoiled)
    game, page = bot_about_to_play(ada, child, bot_checks=True)
    check = load_table(game.pk).check
    assert "is this true?" in page
    assert (game.version, check.shown != check.true) == (1, spoiled)

    post(ada, game, "verdict", answer=verdict)

    attempt = child.attempts.get()
    right = (verdict == "false") == spoiled
    assert (attempt.source, attempt.fact) == ("bot_check", "3+4")
    assert attempt.outcome == ("right" if right else "wrong")
    assert sorted(load_table(game.pk).events_from(0)[-1][1][0].equation.cards) == [3, 4, 7]


@pytest.mark.parametrize("setting", [{"bot_checks": False}, {"bot_checks": True, "within": 5}])
def test_nobody_is_asked_with_the_rule_off_or_beyond_their_plan(ada, child, setting):
    game, _ = bot_about_to_play(ada, child, **setting)

    assert (game.version, load_table(game.pk).check) == (2, None)


def test_the_equation_that_was_checked_is_played_though_time_is_called_meanwhile(
    ada, child, monkeypatch
):
    game, _ = bot_about_to_play(ada, child, bot_checks=True)
    host_controls.call_time(load_table(game.pk))
    # Any change to the table gives a bot new dice, and it may then think differently.
    monkeypatch.setattr(QUEENS, "bot_move", lambda *_: Discard(("dragon",)))

    post(ada, game, "verdict", answer="true")

    assert '"tokens"' in game.moves.get(number=3).move


def test_the_table_shows_the_stars_that_the_record_holds(ada, child, monkeypatch):
    monkeypatch.setattr(checks, "SHARE_SPOILED", 0)
    game, _ = bot_about_to_play(ada, child, bot_checks=True)

    post(ada, game, "verdict", answer="true")

    assert game.seats.get(number=0).stars == stars_of(child)
