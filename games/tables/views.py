"""The table's page, and the actions that it posts."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.http import require_POST, require_safe

from games.tables import answers, host_controls, moves
from games.tables.frames import final_frame, frame_context, render_frame
from games.tables.kinds import Notice
from games.tables.lantern import lantern_html
from games.tables.links import offers_sign_in
from games.tables.locale import language_at, languages_at, seen_from, signs_at
from games.tables.moves import Submission
from games.tables.onlookers import audience_at
from games.tables.receipts import draft_receipt, receipt_for, settle_receipt
from games.tables.shared_device import open_afresh
from games.tables.table import Audience, Table, load_table
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.database import writing
from sleepingqueens.languages import signs
from sleepingqueens.web.htmx import HtmxRequest

Action = Callable[[Table, Audience, Submission, QueryDict], Notice | None]


def table_or_404(
    request: HttpRequest, game_id: UUID, *, lock: bool = False
) -> tuple[Table, Audience]:
    """The table and this browser's seats at it."""
    return _seated(request, load_table(game_id, lock=lock))


def _seated(request: HttpRequest, table: Table | None) -> tuple[Table, Audience]:
    seats = audience_at(table, visitor_of(request.session))
    if table is None or seats is None:
        raise Http404
    return table, seats


def table_action(action: Action) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Makes a view that acts on the locked table and answers with the table as it then is."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, game_id: UUID) -> HttpResponse:
        submission = _submission(request.POST)
        with writing():
            table, seats = table_or_404(request, game_id, lock=True)
            earlier = receipt_for(table, seats, submission.id) if submission else None
            # A notice is for whoever acted, though the turn may pass to another language.
            with seen_from(table, seats, earlier.language if earlier else ""):
                if submission is None:
                    notice: Notice | None = moves.not_understood()
                elif earlier:
                    notice = earlier.notice
                else:
                    notice = action(table, seats, submission, request.POST)
                aside = render_to_string("games/notice.html", {"notice": notice}) if notice else ""
        return HttpResponse(final_frame(table, seats) + aside)

    return view


def with_receipt(action: Action) -> Action:
    """For an action that must not happen twice: sent again, it gets its first reply."""

    @wraps(action)
    def act(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> Notice | None:
        shown = table.shown_seat(seats)
        if shown is None:
            return action(table, seats, sent, form)
        draft_receipt(table.seats[shown], sent.id)
        notice = action(table, seats, sent, form)
        settle_receipt(table.seats[shown], sent.id, notice)
        return notice

    return act


@require_safe
@offers_sign_in
def show_table(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    if request.htmx:
        return HttpResponse(render_frame(*table_or_404(request, game_id)))
    found = load_table(game_id)
    if found:
        found = open_afresh(found, request.session, by_a_person="reopened" not in request.GET)
    table, seats = _seated(request, found)
    translation.activate(language_at(table, seats))
    signs.activate(signs_at(table, seats))
    languages = sorted(languages_at(table, seats) | {translation.get_language()})
    context = frame_context(table, seats) | {"languages": languages}
    return render(request, f"games/{table.kind.name}/table.html", context)


@table_action
@with_receipt
def move(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> Notice | None:
    return moves.submit_move(table, seats, sent, form.get("move", ""))


@table_action
@with_receipt
def answer(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> Notice | None:
    question, text = form.get("question", ""), form.get("answer", "")
    return answers.submit_answer(table, seats, sent, question, text)


@require_POST
def lantern_answer(request: HttpRequest, game_id: UUID) -> HttpResponse:
    question, text = request.POST.get("question", ""), request.POST.get("answer", "")
    with writing():
        table, seats = table_or_404(request, game_id, lock=True)
        if sent := _submission(request.POST):
            answers.answer_for_lantern(table, seats, sent, question, text)
    with seen_from(table, seats):
        return HttpResponse(lantern_html(table, seats))


@table_action
@with_receipt
def verdict(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> Notice:
    if form.get("answer") not in ("true", "false"):
        return moves.not_understood()
    return answers.give_verdict(table, seats, sent, form["answer"] == "true")


@table_action
@with_receipt
def hint(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> Notice | None:
    seat = moves.acting_seat(table, seats, sent)
    return seat if isinstance(seat, Notice) else table.kind.hint(table, seat)


@table_action
def practise(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> None:
    answers.keep_practising(table, seats, wanted="stop" not in form)


@table_action
def lift_cover(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> None:
    moves.lift_cover(table, seats, sent.version)


@require_POST
def here(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Nearly every move follows one of these, so it writes and draws only when it must."""
    if host_controls.clock_is_fresh(table_or_404(request, game_id)[0]):
        return HttpResponse()
    with writing():
        table, seats = table_or_404(request, game_id, lock=True)
        revision = table.game.revision
        host_controls.note_tap(table, seats)
    return HttpResponse("" if table.game.revision == revision else final_frame(table, seats))


@table_action
def come_back(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> None:
    host_controls.come_back(table, seats)


@table_action
def deadline(table: Table, seats: Audience, sent: Submission, form: QueryDict) -> None:
    host_controls.enforce_deadline(table)


def _submission(form: QueryDict) -> Submission | None:
    time = form.get("milliseconds", "")
    milliseconds = int(time) if time.isdecimal() and len(time) < 9 else None
    try:
        return Submission(
            UUID(form.get("submission", "")), int(form.get("version", "")), milliseconds
        )
    except ValueError:
        return None
