import json

import pytest


def figures(run, arguments):
    status, (line,) = run(f"simulate --json {arguments}")
    assert status == 0
    return json.loads(line)


def test_clever_beats_random_and_wins_are_in_the_order_given(run):
    result = figures(run, "--seats random,clever --games 200")
    assert result["games"] == 200
    assert result["wins"][1] >= 0.93 * 200


@pytest.mark.parametrize(
    ("operation", "fewest", "most", "possible_facts"),
    [("add", 1.6, 2.0, 25), ("sub", 1.6, 2.0, 45), ("mul", 0.5, 0.9, 15), ("div", 0.5, 0.9, 27)],
)
def test_classic_games_give_the_expected_practice(run, operation, fewest, most, possible_facts):
    result = figures(run, f"--seats clever,clever --operations {operation} --games 300")
    assert 10 <= result["turns_per_player"] <= 14
    assert fewest <= result["equations_per_player"] <= most
    assert result["questions_per_player"] == 0
    assert 0.05 < result["solvable_share"] < 0.4
    assert possible_facts / 2 < result["distinct_facts"] <= possible_facts


@pytest.mark.parametrize("operation", ["add", "sub", "mul", "div"])
def test_practice_games_give_much_more(run, operation):
    arguments = f"--preset practice --seats clever,clever --operations {operation} --games 60"
    result = figures(run, arguments)
    assert result["solvable_share"] >= 0.95
    assert result["equations_per_player"] >= 2.5
    assert result["distinct_facts"] >= 45
    # Each turn is an equation or has a question, and a few have a jester and then an equation.
    maths = result["equations_per_player"] + result["questions_per_player"]
    assert result["turns_per_player"] <= maths + 1e-9 < result["turns_per_player"] + 1


def test_the_seed_decides_the_figures(run):
    one, again, two = (figures(run, f"--seats sleepy,clever --games 5 --seed {s}") for s in "112")
    assert one == again != two


def test_without_json_it_prints_a_table(run):
    status, lines = run("simulate --seats clever,sleepy,random --games 3")
    assert (status, lines[0].split()) == (0, ["Games", "3"])
    assert lines[2].startswith("Wins for sleepy")


@pytest.mark.parametrize(
    ("arguments", "option"),
    [
        ("", "--seats"),
        ("--seats clever", "--seats"),
        ("--seats clever,genius", "--seats"),
        ("--seats " + ",".join(["clever"] * 6), "--seats"),
        ("--seats clever,random --games 0", "--games"),
        ("--seats clever,random --games many", "--games"),
        ("--seats clever,random --game chess", "--game"),
        ("--seats clever,random --preset fast", "--preset"),
        ("--seats clever,random --operations ''", "--operations"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_it(run, arguments, option):
    status, (line,) = run(f"simulate {arguments}")
    assert status == 2
    assert option in line
