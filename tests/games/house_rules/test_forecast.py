import pytest

from games.house_rules import forecast as forecasting
from games.house_rules.alternatives import alternatives
from games.house_rules.forecast import BOTS, SEED, forecast
from games.house_rules.rows import ROWS, differing
from games.queens.rules import PRESETS, Rules
from games.queens.simulation import simulate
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


def row_forecast(parent, row, **sent):
    return adult_client(parent).get("/house-rules/forecast/", {"row": row, **sent})


def test_each_choice_of_a_row_is_simulated_with_the_other_rows_as_sent(parent):
    page = row_forecast(parent, "gentle", operations="mul", tailored="", questions=2)

    for gentle, (choice, expected) in zip((False, True), page.context["choices"], strict=True):
        rules = Rules((Operation.MUL,), questions=2, gentle=gentle)
        played = simulate(rules, BOTS, expected.games, SEED)
        maths = played.equations_per_player + played.questions_per_player
        assert (choice.is_chosen, expected.maths) == (not gentle, maths)
        assert f"{choice.name} <b>≈ {int(maths + 0.5)}</b>" in page.text


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.key)
def test_a_rows_choices_change_that_row_alone_and_one_is_the_present_choice(row):
    unusual = Rules((Operation.ADD, Operation.DIV), goal_queens=15, extra_queens=True)
    for rules in PRESETS["practice"], unusual:
        found = alternatives(rules, row)

        assert [each.rules for each in found if each.is_chosen] == [rules]
        assert all(differing(rules, each.rules) == [row] for each in found if not each.is_chosen)
        assert len(found) > 1 or (rules, row.key) == (unusual, "extra_queens")


def test_a_row_has_no_figures_for_impossible_rules_and_an_unknown_row_is_not_found(parent):
    assert not row_forecast(parent, "gentle", goal_queens=99).text.strip()
    assert row_forecast(parent, "nonsense").status_code == 404
