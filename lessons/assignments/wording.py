"""An assignment in words, for an adult and for a child."""

from django.utils.translation import gettext, ngettext

from lessons.assignments.models import Assignment, Goal, Task
from lessons.practice.wording import family_name, level_name
from lessons.wording import operation_word


def title(assignment: Assignment) -> str:
    if level := assignment.level:
        return gettext("Learn: %(level)s") % {"level": level_name(level)}
    number = assignment.number
    if assignment.is_routine:
        words = ngettext("Fly %(number)d day a week", "Fly %(number)d days a week", number)
    elif assignment.goal == Goal.GAMES and assignment.game:
        words = ngettext(
            "Play %(number)d game of %(game)s", "Play %(number)d games of %(game)s", number
        )
    elif assignment.goal == Goal.GAMES:
        words = ngettext("Play %(number)d game", "Play %(number)d games", number)
    else:
        words = ngettext("Get %(number)d fact right", "Get %(number)d facts right", number)
    return words % {"number": number, "game": assignment.games[0].title}


def facts_aloud(task: Task) -> str:
    facts = [f"{fact.a} {operation_word(fact.operation)} {fact.b}" for fact in task.facts]
    named = ", ".join([*facts, *map(family_name, task.pools)])
    return gettext("These count: %(facts)s.") % {"facts": named}
