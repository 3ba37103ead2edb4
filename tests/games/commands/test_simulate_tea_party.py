from tests.games.commands.test_simulate import figures


def test_even_the_best_bots_are_asked_twelve_questions(run):
    result = figures(run, "--game teaparty --seats clever,clever --games 100")
    assert result["questions_per_player"] >= 12


def test_more_right_answers_win_more_games(run):
    wins = figures(run, "--game teaparty --seats random,clever --games 200")["wins"]
    assert sum(wins) == 200
    assert wins[1] > 1.5 * wins[0]


def test_five_cannot_play(run):
    status, (line,) = run("simulate --game teaparty --seats buddy,buddy,buddy,buddy,buddy")
    assert (status, "2 to 4" in line) == (2, True)
