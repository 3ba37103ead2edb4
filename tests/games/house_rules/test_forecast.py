from games.house_rules import forecast as forecasting
from games.house_rules.forecast import BOTS, SEED, forecast
from games.queens.rules import PRESETS, Rules
from games.simulation import simulate
from lessons.maths.operations import Operation
from tests.cast import adult_client


def test_the_page_quotes_a_simulation_of_those_very_rules(parent):
    rules = Rules((Operation.MUL,), questions=2, gentle=True)
    sent = {"operations": "mul", "tailored": "", "questions": 2, "gentle": "on"}

    page = adult_client(parent).get("/house-rules/forecast/", sent)

    games = page.context["expected"].games
    played = simulate(rules, BOTS, games, SEED)
    assert f"From {games} simulated games" in page.text
    assert page.context["expected"].equations == played.equations_per_player
    assert page.context["expected"].questions == played.questions_per_player > 0


def test_practice_promises_more_maths_than_classic():
    assert forecast(PRESETS["practice"]).maths > 3 * forecast(PRESETS["classic"]).maths


def test_the_work_stops_at_the_allowed_moves_and_unfinished_games_do_not_count(monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_MOVES", 100)
    assert 1 <= forecast.__wrapped__(Rules()).games < 10

    monkeypatch.setattr(forecasting, "MOST_MOVES", 3)
    assert forecast.__wrapped__(Rules()) is None


def test_no_game_is_begun_once_the_cpu_time_is_spent(monkeypatch):
    monkeypatch.setattr(forecasting, "MOST_CPU_SECONDS", 0)

    found = forecast.__wrapped__(Rules())

    assert (found.games, found.is_rough) == (1, True)


def test_impossible_rules_get_a_reason_and_no_figures(parent):
    page = adult_client(parent).get("/house-rules/forecast/", {"goal_queens": 99})

    assert "only 12 queens" in page.text
    assert "simulated" not in page.text
