from django import template

from lessons.assignments import home, wording
from lessons.assignments.progress import TaskProgress

register = template.Library()
register.filter("assignment_title", wording.title)
register.filter("assignment_shelf", home.shelf_of)
register.filter("facts_aloud", wording.facts_aloud)

MOST_STONES = 5


@register.filter
def stones(standing: TaskProgress) -> list[bool]:
    """The path to the trophy, and which of its stones are passed. Only finishing fills it."""
    total = min(standing.target, MOST_STONES)
    passed = standing.count * total // standing.target
    return [place < passed for place in range(total)]
