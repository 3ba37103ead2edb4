"""A child's own castle. It compares them with nobody, and nothing in it is lost by staying away."""

from dataclasses import dataclass
from uuid import UUID

from django.contrib import messages
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.castle.garden import GROWTH, garden_of
from games.castle.models import BOLD, PREFERENCES, STORYBOOK
from games.castle.rewards import REWARDS, next_reward
from games.castle.things import THINGS, Shelf
from games.castle.wardrobe import buy, choices_of, choose, outfit_of, wardrobe_of, wear
from games.castle.weeks import bests_of, week_of
from games.lobby.party import party_of
from games.lobby.unfinished import unfinished_games
from games.models import Game, Seat
from games.tables.kinds import KINDS
from games.tables.nameplates import Nameplate, nameplates
from lessons.flights.logbook import zone_of
from lessons.practice.plans import plan_for
from lessons.practice.progress import progress_of
from sleepingqueens.accounts.access import playing_children
from sleepingqueens.accounts.models import Child
from sleepingqueens.accounts.visitor import Visitor, session_children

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
    child = _among(party.playing, child_id)
    zone = zone_of(child, party.classroom)
    progress = progress_of(child)
    earned = [reward for reward in REWARDS if reward.stars <= progress.stars]
    context = {
        "child": child,
        "children": party.playing,
        "stars": progress.stars,
        "rewards": REWARDS,
        "earned": earned,
        "next": next_reward(progress.stars),
        "wardrobe": wardrobe_of(child),
        "week": week_of(child, zone),
        "bests": bests_of(child, zone) if choices_of(child).look == BOLD else None,
        "growth": GROWTH.values(),
        "beds": garden_of(progress, plan_for(child, party.classroom)),
        "unfinished": unfinished_games(Visitor(child_ids=(child.pk,), playing_ids=(child.pk,))),
        "finished": _finished_games(child),
    }
    return render(request, "games/castle/castle.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def shop(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = _among(playing_children(request), child_id)
    if request.method == "POST":
        _act_in_shop(request, child)
        return redirect(request.path)
    wardrobe = wardrobe_of(child)
    wanted = THINGS.get(request.GET.get("want", ""))
    context = {
        "child": child,
        "wardrobe": wardrobe,
        "look": choices_of(child).look,
        "wanted": wanted if wanted and wanted.key not in wardrobe.owned else None,
        "missing": wanted and max(wanted.price - wardrobe.balance, 0),
        "outfit": outfit_of(child) | ({wanted.shelf.value: wanted} if wanted else {}),
        "worn": {thing.key for thing in outfit_of(child).values()},
        "shelves": [(each, [t for t in THINGS.values() if t.shelf is each]) for each in Shelf],
    }
    return render(request, "games/castle/shop.html", context)


def _act_in_shop(request: HttpRequest, child: Child) -> None:
    form = request.POST
    if form.get("look") in (STORYBOOK, BOLD):
        choose(child, look=form["look"])
    elif thing := THINGS.get(form.get("wear", "")) or THINGS.get(form.get("remove", "")):
        wear(child, thing, on="wear" in form)
    elif thing := THINGS.get(form.get("buy", "")):
        refusal = buy(child, thing)
        words = gettext("It is in your castle now!") if thing.spot else gettext("It is yours!")
        messages.add_message(
            request, messages.WARNING if refusal else messages.SUCCESS, refusal or words
        )
    else:
        messages.warning(request, gettext("That did not come through. Please try again."))


@require_POST
def preferences(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = _among(session_children(request.session), child_id)
    sent = request.POST
    chosen = {name: sent[name] for name, values in PREFERENCES.items() if sent.get(name) in values}
    if not chosen:
        return HttpResponseBadRequest(gettext("That did not come through. Please try again."))
    choose(child, **chosen)
    return HttpResponse(status=204)


def _among(children: list[Child], child_id: UUID | None) -> Child:
    child = next((each for each in children if child_id in (None, each.pk)), None)
    if child is None:
        raise Http404
    return child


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
