"""What a flight's page is told, when it opens and with each acknowledgement."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.castle.models import BOLD
from games.castle.wardrobe import choices_of
from games.castle.weeks import week_of
from games.flight import pieces
from games.lobby.party import party_of
from lessons.flights import logbook
from lessons.flights.models import Flight
from lessons.maths.puzzles import is_countable
from lessons.maths.support import Support
from sleepingqueens.accounts.models import Child


def snapshot(request: HttpRequest, flight: Flight, held: int) -> dict[str, Any]:
    """`held` is the highest number of the items that the page has already."""
    course, items = flight.course, {}
    for number in {abs(each) for each in course.queue if abs(each) > held}:
        puzzle = course.items[number].puzzle
        countable, support = is_countable(puzzle.fact, course.plan), course.prop_for(puzzle)
        seed = flight.pk.int + number if support == Support.CHOICES else 0
        html = pieces.question_html(puzzle, countable, support, seed)
        items[number] = {"operation": puzzle.fact.operation, "answer": puzzle.answer, "html": html}
    if any(leg.tower > held for leg in course.legs):
        for leg, queen in zip(course.legs, pieces.queens_of(flight), strict=True):
            html = pieces.tower_html(course.items[leg.tower], queen)
            items[leg.tower] = {"operation": leg.operation, "html": html}
    return {
        "items": items,
        "legs": [{"operation": e.operation, "ends": e.ends, "tower": e.tower} for e in course.legs],
        "queue": course.queue,
        "flown": course.flown,
        "done": [number for number, item in course.items.items() if item.done],
        "turns": {n: max(e.turns) for n, e in course.items.items() if e.turns and not e.done},
        "seconds": round(course.pace.seconds, 1),
        "stars": flight.stars,
        "ending": _ending(request, flight) if flight.landed_at else None,
    }


def _ending(request: HttpRequest, flight: Flight) -> str:
    context: dict[str, Any] = {"flight": flight}
    if flight.child:
        zone = logbook.zone_of(flight.child, party_of(request).classroom)
        context["week"] = week_of(flight.child, zone)
        if choices_of(flight.child).look == BOLD and (best := logbook.best_seconds(flight)):
            context["is_best"] = flight.pace.seconds < best * flight.pace.answers
        context["next_flyer"] = None if flight.host_url else _next_flyer(request, flight.child)
    return render_to_string("games/flight/ending.html", context)


def _next_flyer(request: HttpRequest, child: Child) -> Child | None:
    """Another child of this device, who has not flown today."""
    party = party_of(request)
    others = [each for each in party.handed_to if each != child]
    if not others:
        return None
    zone = logbook.zone_of(child, party.classroom)
    flown = logbook.flown_today((each.pk for each in others), zone)
    return next((each for each in others if each.pk not in flown), None)
