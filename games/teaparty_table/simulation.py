"""Bots play many games of Tea Party, to show how many questions it asks."""

from collections import Counter
from collections.abc import Sequence

from games.queens_table.simulation import Summary, rotations
from games.teaparty.events import Answered, TurnBegan
from games.teaparty.rules import Rules
from games.teaparty.simulation import play


def simulate(bots: Sequence[str], games: int, seed: int) -> Summary:
    """No equations are built, and a bot is asked no fact, so those figures are 0."""
    wins = [0] * len(bots)
    seen: Counter[type] = Counter()
    for seating, game_seed in rotations(len(bots), games, seed):
        steps = list(play(Rules(), [bots[player] for player in seating], game_seed))
        seen.update(type(event) for _, events in steps for event in events)
        for seat in steps[-1][0].winners:
            wins[seating[seat]] += 1
    seats = games * len(bots)
    return Summary(
        games=games,
        wins=wins,
        turns_per_player=seen[TurnBegan] / seats,
        equations_per_player=0.0,
        questions_per_player=seen[Answered] / seats,
        solvable_share=0.0,
        distinct_facts=0,
    )
