"""A flight's questions and towers as HTML, with all the help that they may need."""

from random import Random

from django.template.loader import render_to_string

from games.queens.queens import Queen
from games.queens_table.maths_help import LAST_HINT, hint_at
from games.queens_table.pictures import number_picture
from games.queens_table.wording import queen_name
from lessons.flights.models import Flight
from lessons.maths.course import Item
from lessons.maths.puzzles import Puzzle
from lessons.maths.support import Support
from lessons.questions import wording
from lessons.questions.fact_pictures import THINGS
from lessons.questions.rendering import choices_html, figure_for, help_for
from sleepingqueens.languages import signs
from sleepingqueens.web.html_cache import remembered


def queens_of(flight: Flight) -> list[Queen]:
    """One for each tower, in order."""
    return Random(flight.pk.int).sample(list(Queen), len(Queen))[: len(flight.course.legs)]


@remembered(2048)
def question_html(puzzle: Puzzle, countable: bool, support: str, seed: int) -> str:
    thing = THINGS[puzzle.fact.result % len(THINGS)]
    context = {
        "sides": [side.strip() for side in signs.shown(puzzle.written("▢")).split("▢")],
        "spoken": wording.spoken(puzzle),
        "objects": figure_for(puzzle, thing, support, countable=countable),
        "choices": support == Support.CHOICES and choices_html(puzzle, seed),
        "help": help_for(puzzle, reveal=True),
        "hint": help_for(puzzle, reveal=False)["said"],
    }
    return render_to_string("games/flight/question.html", context)


def tower_html(tower: Item, queen: Queen) -> str:
    equation = tower.puzzle.fact.equation
    context = {
        "picture": queen.value,
        "queen": queen_name(queen),
        "operation": tower.operation,
        "cards": [(face, number_picture(face)) for face in tower.hand],
        "hints": [hint_at(equation, step) for step in range(1, LAST_HINT + 1)],
    }
    return render_to_string("games/flight/tower.html", context)
