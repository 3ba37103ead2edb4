"""A finished game, one move at a time, from its stored events alone."""

from uuid import UUID

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Game
from games.replays.access import watcher_of
from games.tables.kinds import KINDS
from games.tables.table import Viewer
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.languages import signs


@require_safe
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    finished = Game.objects.filter(finished_at__isnull=False).only(
        "kind", "rules", "version", "signs", "activity"
    )
    game = get_object_or_404(finished, pk=game_id)
    seats = list(game.seats.select_related("child", "adult"))
    adult = request.user if isinstance(request.user, Adult) else None
    watcher = watcher_of(seats, game, visitor_of(request.session), adult)
    if watcher is None:
        raise Http404
    seat = _number(request.GET.get("seat", ""), watcher.hands[0]) if watcher.hands else None
    if seat is not None and seat not in watcher.hands:
        raise Http404
    step = min(_number(request.GET.get("step", ""), 0), game.version)

    if game.signs:
        signs.activate(game.signs)
    kind = KINDS[game.kind]
    moves = list(game.moves.filter(number__lte=step).order_by("number"))
    batches = [msgspec.json.decode(move.events, type=kind.events_type) for move in moves]
    viewer = Viewer(watcher.played if watcher.played == (seat,) else (), seat, None, watcher.names)
    rules = msgspec.json.decode(game.rules, type=kind.rules_type)
    over = step == game.version
    context = {
        **kind.replay_scene(rules, batches, viewer),
        "game_id": game.pk,
        "game_title": kind.title,
        "viewer": viewer,
        "step": step,
        "last_step": game.version,
        "previous_step": max(step - 1, 0),
        "next_step": min(step + 1, game.version),
        "beats": kind.beats(batches[-1], viewer),
        "champions": [watcher.names[each.number] for each in seats if over and each.won],
        "hands": [(number, watcher.names[number]) for number in watcher.hands],
    }
    return render(request, [f"games/{game.kind}/replay.html", "games/replay.html"], context)


def _number(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 9 else default
