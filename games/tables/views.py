"""The table's pages and actions."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from games.tables import playing, starting
from games.tables.frames import frame_context, render_frame
from games.tables.kinds import Notice
from games.tables.table import Audience, Table, load_table
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.database import writing


def table_or_404(
    request: HttpRequest, game_id: UUID, *, lock: bool = False
) -> tuple[Table, Audience]:
    """The table and this browser's seats at it."""
    table = load_table(game_id, lock=lock)
    seats = table.seats_of(visitor_of(request.session)) if table else ()
    if table is None or not seats:
        raise Http404
    return table, seats


@require_safe
def show_table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    table, seats = table_or_404(request, game_id)
    if request.headers.get("HX-Request"):
        return HttpResponse(render_frame(table, seats))
    return render(request, f"games/{table.kind.name}/table.html", frame_context(table, seats))


@require_POST
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with writing():
        table, seats = table_or_404(request, game_id, lock=True)
        notice = playing.submit_move(table, seats, _submission(request))
    return _reply(table, seats, notice)


@require_POST
def lift_cover(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with writing():
        table, seats = table_or_404(request, game_id, lock=True)
        playing.lift_cover(table, seats, _version(request))
    return _reply(table, seats)


@require_POST
def play_again(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with writing():
        table, _ = table_or_404(request, game_id, lock=True)
        game = starting.rematch(table) if table.game.finished_at else table.game
    return redirect(game)


def _reply(table: Table, seats: Audience, notice: Notice | None = None) -> HttpResponse:
    aside = render_to_string("games/notice.html", {"notice": notice}) if notice else ""
    return HttpResponse(render_frame(table, seats) + aside)


def _version(request: HttpRequest) -> int | None:
    try:
        return int(request.POST.get("version", ""))
    except ValueError:
        return None


def _submission(request: HttpRequest) -> playing.Submission | None:
    version = _version(request)
    try:
        submission_id = UUID(request.POST.get("submission", ""))
    except ValueError:
        return None
    if version is None:
        return None
    return playing.Submission(submission_id, version, request.POST.get("move", ""))
