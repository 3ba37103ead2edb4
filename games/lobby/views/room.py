"""The waiting room that a table's link leads to."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.lobby import access, open_tables, streams
from games.lobby.models import OpenTable
from games.lobby.party import party_of
from games.tables.kinds import KINDS
from games.tables.links import offers_sign_in
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.accounts.visitor import Visitor, visitor_of
from sleepingqueens.database import writing
from sleepingqueens.web.addresses import only_this_computer, qr_svg, site_address
from sleepingqueens.web.htmx import HtmxRequest


@require_safe
@offers_sign_in
def waiting_room(request: HtmxRequest, table_id: UUID) -> HttpResponse:
    table, visitor = _table_or_404(request, table_id)
    context = streams.seats_context(table)
    if request.htmx:
        return render(request, "games/lobby/room.html#seats", context)
    seated = bool(access.own_places(visitor, table))
    if table.game_id and seated:
        return redirect("table", table.game_id)
    if not table.is_waiting:
        return render(request, "games/lobby/too_late.html", context, status=410)
    link = site_address(request) + table.get_absolute_url()
    context |= {
        "seated": seated,
        "is_host": access.is_host(visitor, table),
        "newcomers": _newcomers(request, table),
        "link": link,
        "qr": qr_svg(link),
        "this_computer_only": only_this_computer(request),
        "rules": KINDS[table.kind].rules_summary(open_tables.rules_of(table)),
    }
    return render(request, "games/lobby/room.html", context)


@require_POST
def join(request: HttpRequest, table_id: UUID) -> HttpResponse:
    with writing():
        table, _ = _table_or_404(request, table_id, lock=True)
        if table.is_waiting and (people := _newcomers(request, table)):
            open_tables.join(table, people)
    return redirect(table)


@require_POST
def start(request: HttpRequest, table_id: UUID) -> HttpResponse:
    with writing():
        table, visitor = _table_or_404(request, table_id, lock=True)
        if not access.is_host(visitor, table):
            raise Http404
        if table.is_waiting:
            open_tables.start_with_bots(table)
    return redirect(table)


@require_POST
def leave(request: HttpRequest, table_id: UUID) -> HttpResponse:
    """When the host leaves, the table is put away."""
    with writing():
        table, visitor = _table_or_404(request, table_id, lock=True)
        if table.game_id:
            return redirect(table)
        if access.is_host(visitor, table):
            open_tables.close(table)
        else:
            open_tables.leave(table, access.own_places(visitor, table))
    return redirect("front")


def _table_or_404(
    request: HttpRequest, table_id: UUID, *, lock: bool = False
) -> tuple[OpenTable, Visitor]:
    tables = OpenTable.objects.select_for_update() if lock else OpenTable.objects.all()
    table = get_object_or_404(access.with_places(tables), pk=table_id)
    visitor = visitor_of(request.session)
    if not access.may_see(visitor, table):
        raise Http404
    return table, visitor


def _newcomers(request: HttpRequest, table: OpenTable) -> list[Adult | Child]:
    """Those playing at this browser who may take a seat and have none."""
    party = party_of(request)
    people: list[Adult | Child] = [c for c in party.playing if access.may_join(table, None, [c.pk])]
    if party.adult and access.may_join(table, party.adult.pk, ()):
        people.append(party.adult)
    seated = [place.child or place.adult for place in table.places.all()]
    return [person for person in people if person not in seated]
