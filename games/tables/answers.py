"""Answers at a locked table: to turn questions, waiting questions and bots' equations."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.models import Move, Seat
from games.tables import lantern
from games.tables.host_controls import clock_is_fresh, note_tap
from games.tables.kinds import Notice
from games.tables.moves import (
    Submission,
    acting_seat,
    already_received,
    ask_turn_question,
    save_progress,
)
from games.tables.receipts import draft_receipt
from games.tables.table import Audience, Table
from games.tables.turns import let_bots_play, make_move, tell_host
from lessons.maths.facts import fact_of
from lessons.models import Outcome, Source
from lessons.questions import asking
from lessons.questions.models import Question
from lessons.recording import record


def submit_answer(
    table: Table, seats: Audience, submission: Submission, question_id: str, text: str
) -> Notice | None:
    shown = table.shown_seat(seats)
    question = table.question_for(seats)
    if shown is None or question is None or str(question.pk) != question_id:
        return Notice(_("The game has moved on. Here is the table now."))
    if Move.objects.sent_as(submission.id):
        return already_received()
    seat = table.seats[shown]
    if question.child_id == seat.child_id:
        question.child = seat.child  # Saves a query.
    answered = asking.answer(question, text, submission.id, submission.milliseconds)
    if not answered.counted and not answered.finished:
        return None
    seat.stars += question.stars_earned
    praise = (
        Notice(_("Yes!"), refused=False, star=answered.star)
        if answered.counted and answered.finished
        else None
    )
    draft_receipt(seat, submission.id, praise)
    remark, version = None, table.game.version
    if not answered.finished:
        save_progress(table, seat)
    elif question == seat.waiting_question:
        _ask_waiting_question(table, seat)
    elif seat.questions_left > 1:
        seat.questions_left -= 1
        ask_turn_question(table, seat)
    else:
        remark = make_move(table, seat, _move_after(table, seat, question), submission.id)
    if answered.counted and table.game.version == version:
        tell_host(table, only=seat)
    return replace(remark, star=answered.star) if remark else praise


def answer_for_lantern(
    table: Table, seats: Audience, submission: Submission, question_id: str, text: str
) -> None:
    """An answer to any question but the one on show changes nothing, and so may be sent again."""
    seat = lantern.holder_of(table, seats)
    question = seat and seat.waiting_question
    if not (seat and question and table.lantern) or str(question.pk) != question_id:
        return
    if question.child_id == seat.child_id:
        question.child = seat.child  # Saves a query.
    answered = asking.answer(question, text, submission.id, submission.milliseconds)
    if not answered.counted:
        return
    seat.stars += question.stars_earned
    seat.lantern_changes += 1
    if answered.finished:
        seat.answered += 1
        seat.sparks = min(seat.sparks + answered.right_first_time, table.lantern.holds)
        lantern.ask_next(table, seat)
    seat.save_changes()
    if table.kind.guide(table, table.viewer(seats)):
        # The guide's next words depend on the sparks.
        save_progress(table, seat)
    elif table.game.deadline and not clock_is_fresh(table):
        note_tap(table, seats)
    tell_host(table, only=seat)


def keep_practising(table: Table, seats: Audience, wanted: bool) -> None:
    """Opens or closes the questions that a player may answer while the others play."""
    if not table.may_practise(seats):
        return
    seat = table.seats[seats[0]]
    seat.practising = wanted
    if wanted and not seat.waiting_question_id:
        _ask_waiting_question(table, seat)
    else:
        seat.save_changes()
        save_progress(table, seat)


def give_verdict(table: Table, seats: Audience, submission: Submission, says_true: bool) -> Notice:
    """Whatever the player says, the bot then plays its true equation."""
    seat = acting_seat(table, seats, submission)
    if isinstance(seat, Notice):
        return seat
    check = table.check
    fact = fact_of(check.true) if check else None
    if check is None or fact is None:
        return Notice(_("The game has moved on. Here is the table now."))
    is_true = check.shown == check.true
    right = says_true == is_true
    stars = int(right)
    if seat.child:
        attempt = record(
            seat.child,
            table.game.activity_id,
            Source.BOT_CHECK,
            submission.id,
            fact=fact,
            text=check.shown.text if says_true else check.shown.text.replace("=", "≠"),
            outcome=Outcome.RIGHT if right else Outcome.WRONG,
        )
        stars = attempt.stars or 0
    seat.stars += stars
    seat.save_changes()
    table.game.check_asked = ""
    let_bots_play(table, checked=table.stored_move(check.move))
    if right:
        words = _("Thank you!") if is_true else _("Well spotted!")
        return Notice(words, refused=False, star=stars > 0)
    words = _("That one is true. Look:") if is_true else _("That one was a slip. Look:")
    return Notice(words, stays=True, refused=False, teaches=fact)


def _ask_waiting_question(table: Table, seat: Seat) -> None:
    activity = table.game.activity_id
    seat.waiting_question = asking.ask(seat.child, seat.plan, activity, Source.WAITING_QUESTION)
    seat.save_changes()
    save_progress(table, seat)


def _move_after(table: Table, seat: Seat, question: Question) -> object:
    return (
        table.held_move(seat)
        if seat.held_move
        else table.kind.move_from_answer(table.state, question)
    )
