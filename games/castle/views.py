"""A child's own castle. It compares them with nobody, and nothing in it is lost by staying away."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.castle.garden import GROWTH, garden_of
from games.castle.rewards import REWARDS, next_reward
from games.lobby.party import party_of
from games.lobby.unfinished import unfinished_games
from games.models import Game, Seat
from games.tables.kinds import KINDS
from games.tables.nameplates import Nameplate, nameplates
from lessons.practice.plans import plan_for
from lessons.practice.progress import progress_of
from sleepingqueens.accounts.models import Child
from sleepingqueens.accounts.visitor import Visitor

MOST_REPLAYS = 6


@dataclass(frozen=True)
class Finished:
    url: str
    title: str
    players: list[Nameplate]


@require_safe
def castle(request: HttpRequest, child_id: UUID | None = None) -> HttpResponse:
    party = party_of(request)
    if child_id is None and not party.playing:
        return redirect("home")
    child = next((each for each in party.playing if child_id in (None, each.pk)), None)
    if child is None:
        raise Http404
    progress = progress_of(child)
    earned = [reward for reward in REWARDS if reward.stars <= progress.stars]
    context = {
        "child": child,
        "children": party.playing,
        "stars": progress.stars,
        "rewards": REWARDS,
        "earned": earned,
        "next": next_reward(progress.stars),
        "growth": GROWTH.values(),
        "beds": garden_of(progress, plan_for(child, party.classroom)),
        "unfinished": unfinished_games(Visitor(child_ids=(child.pk,), playing_ids=(child.pk,))),
        "finished": _finished_games(child),
    }
    return render(request, "games/castle/castle.html", context)


def _finished_games(child: Child) -> list[Finished]:
    games = (
        Game.objects.filter(seats__child=child, finished_at__isnull=False)
        .only("kind")
        .prefetch_related(Prefetch("seats", Seat.objects.select_related("child", "adult")))
        .order_by("-finished_at")
    )
    listed = []
    for game in games[:MOST_REPLAYS]:
        seats = list(game.seats.all())
        own = next(seat.number for seat in seats if seat.child_id == child.pk)
        url = f"{reverse('replay', args=[game.pk])}?seat={own}"
        listed.append(Finished(url, str(KINDS[game.kind].title), nameplates(seats)))
    return listed
