"""The one obvious thing for the children at this device to do."""

from typing import Any

from django import template

from games.castle.weeks import week_of
from lessons.assignments.home import shelf_of
from lessons.flights.logbook import zone_of
from sleepingqueens.accounts.models import Child, Classroom

register = template.Library()


@register.simple_tag
def next_thing(children: list[Child], classroom: Classroom | None) -> dict[str, Any]:
    """Today's flight, or else an assignment, or else Play."""
    weeks = [(child, week_of(child, zone_of(child, classroom))) for child in children]
    shelves = [(child, shelf_of(child)) for child in children]
    due = [(child, week) for child, week in weeks if not week.has_flown_today]
    flyer, week = (due or weeks)[0]
    has_tasks = any(shelf.shown for _child, shelf in shelves)
    return {
        "kind": "fly" if due else "assignment" if has_tasks else "play",
        "flyer": flyer,
        "week": week,
        "shelves": shelves,
        "tasks": sum(len(shelf.shown) + len(shelf.folded) for _child, shelf in shelves),
    }
