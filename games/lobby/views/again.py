"""The button at the end of a game."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.lobby.party import party_of
from games.lobby.rematch import rematch
from games.tables.guests import allow_guest_game
from games.tables.views import table_or_404
from sleepingqueens.database import writing


@require_POST
def play_again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with writing():
        table, seats = table_or_404(request, game_id, lock=True)
        deals = seats and table.game.finished_at and not table.game.host_url
        if deals and table.game.expires_at and not table.game.rematch_id:
            allow_guest_game(request)
        game = rematch(table, party_of(request)) if deals else table.game
    return redirect(game)
