"""The one tap that starts a guided game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.house_rules.houses import childs_house
from games.lobby.party import party_of
from games.models import Seat
from games.queens_table.first_game.stacked_deal import start_first_game
from games.tables.guests import allow_guest_game
from games.tables.new_game import adult_seat, child_seat, guest_seat
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.visitor import device_key

# For somebody whose level nobody knows.
_EASY_PLAN = Plan((Level(Operation.ADD, within=10),))


@require_POST
def first_game(request: HttpRequest) -> HttpResponse:
    party = party_of(request)
    if party.handed_to and not party.playing:
        return redirect("who")
    chosen = request.POST.get("child", "")
    child = next((each for each in party.playing if chosen in ("", str(each.pk))), None)
    if chosen and child is None:
        raise Http404
    seat: Seat
    if child:
        seat = child_seat(child, plan=plan_for(child, party.classroom))
        house = childs_house(child, party.classroom)
    else:
        if not party.adult:
            allow_guest_game(request)
        seat = adult_seat(party.adult) if party.adult else guest_seat(device_key(request.session))
        seat.set_plan(_EASY_PLAN)
        house = party.house
    return redirect(start_first_game(seat, house))
