"""The ways into a game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.lobby.forms import QuickGameForm
from games.lobby.unfinished import unfinished_games
from games.models import Seat
from games.queens.rules import Rules
from games.queens_table.kind import QUEENS
from games.tables.starting import adult_seat, bot_seat, child_seat, guest_seat, start_game
from games.wording.seats import BOT_NAMES
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.visitor import device_key, visitor_of

DEFAULT_BOT = "sleepy"


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request.session)
    if visitor.child_ids:
        return redirect("home")
    return render(request, "games/front.html", {"unfinished": unfinished_games(visitor)})


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request.session)
    if not visitor.playing_ids:
        return redirect("who" if visitor.child_ids else "front")
    context = {
        "children": playing_children(request),
        "unfinished": unfinished_games(visitor),
        "bots": BOT_NAMES,
    }
    return render(request, "games/home.html", context)


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    form = QuickGameForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return redirect("front")
    choice = form.cleaned_data
    bots = [bot_seat(choice["bot"] or DEFAULT_BOT) for _ in range(choice["bots"] or 1)]
    rules = Rules(operations=(choice["operation"],))
    return redirect(start_game(QUEENS, rules, [_own_seat(request), *bots]).game)


def _own_seat(request: HttpRequest) -> Seat:
    if children := playing_children(request):
        return child_seat(children[0])
    if isinstance(request.user, Adult):
        return adult_seat(request.user)
    return guest_seat(device_key(request.session))
