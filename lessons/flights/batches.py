"""Hearing a batch of a flight's answers: each is judged again here, and stored once."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from uuid import uuid5

from django.dispatch import Signal
from django.utils import timezone

from lessons.flights.models import LATEST_KEPT, Flight, Mark
from lessons.maths.course import Answer, Heard
from lessons.maths.facts import fact_of
from lessons.maths.mastery import Mastery
from lessons.maths.mistakes import mistakes_in, possible_mistakes, stored
from lessons.maths.pace import LONGEST_PAUSE_SECONDS
from lessons.maths.stars import RAPID_MILLISECONDS, stars_for
from lessons.models import Activity, Attempt, Outcome, Source
from lessons.practice.learners import effort_in, evidence_in, locked_learner
from lessons.recording import record_all

MOST_ANSWERS = 50

# Sent with `flight` and its new `attempts`, inside the transaction, once all is stored.
flight_moved = Signal()


def hear(flight: Flight, answers: Sequence[Answer]) -> None:
    """The flight must be locked. An answer heard before, or to nothing issued, changes nothing."""
    now, course = timezone.now(), flight.course
    attempts = []
    for answer in answers:
        if heard := course.hear(answer):
            flight.answered_at = _when(flight, answer, now)
            attempts.append(_attempt(flight, answer, heard, flight.answered_at))
    if not attempts:
        return
    mastery = _record(flight, attempts)
    flight.stars += sum(attempt.stars or 0 for attempt in attempts)
    flight.latest = (flight.latest + "".join(map(_mark, attempts)))[-LATEST_KEPT:]
    if not course.has_landed:
        course.top_up(mastery, now.timestamp(), Random())
    elif not flight.landed_at:
        flight.landed_at = flight.answered_at
        Activity.objects.filter(flight=flight).update(ended_at=flight.landed_at)
    flight.store()
    flight_moved.send(Flight, flight=flight, attempts=attempts)


def _record(flight: Flight, attempts: list[Attempt]) -> Mastery:
    if flight.child and flight.activity_id:
        for attempt in attempts:
            attempt.child, attempt.activity_id = flight.child, flight.activity_id
        learner = locked_learner(flight.child)
        record_all(flight.child, learner, attempts)
        return learner.standing.mastery
    for attempt in attempts:
        attempt.stars = stars_for(effort_in(attempt, copied=attempt.copied), set())
        if evidence := evidence_in(attempt):
            flight.guests_mastery.learn(evidence)
    return flight.guests_mastery


def _mark(attempt: Attempt) -> str:
    if attempt.try_number > 1:
        return ""
    if attempt.outcome == Outcome.RIGHT:
        return Mark.HELPED if attempt.help_shown else Mark.RIGHT
    is_rapid = (attempt.milliseconds or RAPID_MILLISECONDS) < RAPID_MILLISECONDS
    return Mark.GUESSED if is_rapid else Mark.MISSED


def _when(flight: Flight, answer: Answer, now: datetime) -> datetime:
    """The page says how long ago, so its own clock may be wrong. Answers keep their order."""
    earliest = min(flight.answered_at or flight.started_at, now)
    return max(now - timedelta(milliseconds=answer.ago), earliest)


def _attempt(flight: Flight, answer: Answer, heard: Heard, at: datetime) -> Attempt:
    puzzle, equation = heard.puzzle, heard.equation
    if equation:
        fact, text, mistakes = fact_of(equation), equation.text, mistakes_in(equation)
    else:
        fact, text = puzzle.fact, puzzle.written(str(answer.given[0]))
        mistakes = possible_mistakes(fact, answer.given[0], puzzle.answer)
    is_timed = 0 < (answer.milliseconds or 0) <= 1000 * LONGEST_PAUSE_SECONDS
    attempt = Attempt(
        submission=uuid5(flight.pk, answer.id),
        at=at,
        source=Source.BUILT if equation else Source.FLIGHT,
        operation=puzzle.fact.operation.value,
        fact=fact.key if fact else "",
        text=text,
        outcome=Outcome.RIGHT if heard.right else Outcome.WRONG,
        try_number=heard.try_number,
        help_shown=answer.helped or answer.turn > 1,
        milliseconds=answer.milliseconds if is_timed else None,
        mistake=stored(mistakes),
        support="" if equation else flight.course.prop_for(puzzle),
    )
    attempt.copied = heard.copied
    return attempt
