"""The lantern's questions. An answer changes its own seat alone, so no table is drawn for it."""

from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from games.models import Seat
from games.tables.kinds import Notice
from games.tables.table import Audience, Table
from lessons.models import Source
from lessons.questions import asking
from lessons.questions.rendering import question_html


def owes_question(table: Table, seat: Seat) -> bool:
    lantern = table.lantern
    if lantern is None or seat.answered >= lantern.each_round:
        return False
    return table.check is None and table.kind.opens_turn(table.state, seat.number)


def why_not_yet(table: Table, seat: Seat, move: Any) -> Notice | None:
    lantern = table.lantern
    if lantern and table.kind.needs_lantern(move):
        step = table.kind.apply(table.state, seat.number, move)
        if isinstance(step, Notice):
            return step
        if seat.sparks < lantern.holds:
            return Notice(_("Your lantern is not full yet. Each right answer adds a spark."))
    elif owes_question(table, seat):
        return Notice(_("Answer the question first."))
    return None


def keep_questions_ready(table: Table) -> None:
    for seat in table.seats if table.lantern and table.actor is not None else ():
        if not seat.bot and not seat.waiting_question_id:
            ask_next(table, seat)
            seat.save_changes()


def ask_next(table: Table, seat: Seat) -> None:
    seat.waiting_question = asking.ask(
        seat.child, seat.plan, table.game.activity_id, Source.LANTERN
    )
    seat.lantern_changes += 1


def holder_of(table: Table, seats: Audience) -> Seat | None:
    """The seat whose lantern this browser may see and use now."""
    shown = table.shown_seat(seats)
    if shown is None or table.lantern is None or table.actor is None or table.game.paused:
        return None
    seat = table.seats[shown]
    return seat if seat.waiting_question and not seat.bot else None


def lantern_html(table: Table, seats: Audience) -> str:
    """Empty under other rules. A page keeps whichever it is sent with the highest stamp."""
    if (lantern := table.lantern) is None:
        return ""
    context: dict[str, Any] = {"stamp": f"{table.game.revision} 0"}
    if (seat := holder_of(table, seats)) and seat.waiting_question:
        address = reverse("table_lantern", args=[table.game.pk])
        context = {
            "stamp": f"{table.game.revision} {seat.lantern_changes}",
            "question": question_html(seat.waiting_question, address),
            "sparks": seat.sparks,
            "holds": lantern.holds,
            "places": range(lantern.holds),
            "owes": seat.answered < lantern.each_round,
            "stars": seat.stars,
        }
    return render_to_string("games/lantern.html", context)
