"""Simulated children at a real table, sending what their browsers would."""

from collections.abc import Mapping
from datetime import timedelta
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.utils import timezone

from games.demo.clock import Clock
from games.demo.pupils import Mind
from games.models import Seat
from games.queens.bots import bot_move
from games.queens.moves import Discard, PlayEquation
from games.queens.nudges import best_equation
from games.queens.rules import SPARKS
from games.queens.view import seat_view
from games.queens_table.kind import QUEENS
from games.tables import answers, host_controls, lantern, moves
from games.tables.table import Table, encode
from games.teaparty.moves import CarryOn, Draw
from lessons.maths.equations import Equation
from lessons.maths.facts import fact_of
from lessons.questions.models import Question

LONGEST_GAME = timedelta(minutes=20)


class Sitting:
    """One game. The clock moves on by as long as each child takes."""

    def __init__(self, table: Table, minds: Mapping[UUID, Mind], clock: Clock, random: Random):
        self.table, self.clock, self.random = table, clock, random
        self.minds = {seat.number: minds[seat.child_id] for seat in table.seats if seat.child_id}

    def play(self, waiting_questions: int = 0) -> None:
        """After each turn, its player answers about `waiting_questions` while the others play."""
        table, ends_at = self.table, timezone.now() + LONGEST_GAME
        while (actor := table.actor) is not None:
            if timezone.now() > ends_at:
                host_controls.call_time(table, at_once=True)
                continue
            seat = table.seats[actor]
            if seat.question:
                self.answer(seat, seat.question)
            elif lantern.owes_question(table, seat):
                self.practise(seat, self.random.randint(1, 1 + 2 * waiting_questions))
            else:
                self.move(seat)
            if waiting_questions and table.may_practise((actor,)):
                self.practise(seat, self.random.randint(1, 2 * waiting_questions - 1))

    def practise(self, seat: Seat, questions: int) -> None:
        if not seat.practising:
            answers.keep_practising(self.table, (seat.number,), True)
        for _answer in range(questions):
            assert seat.waiting_question is not None
            self.answer(seat, seat.waiting_question)

    def answer(self, seat: Seat, question: Question) -> None:
        mind, puzzle = self.minds[seat.number], question.puzzle
        submission = self.after(mind.milliseconds(puzzle.fact))
        given = mind.answer(puzzle.fact, puzzle.answer, helped=bool(question.help))
        submit = answers.answer_for_lantern if self.table.lantern else answers.submit_answer
        submit(self.table, (seat.number,), submission, str(question.pk), str(given))

    def move(self, seat: Seat) -> None:
        state = self.table.state
        if self.table.kind is QUEENS:
            move = self.queens_move(seat)
        else:
            move = CarryOn() if state.asking else Draw()
        thinking = (6000, 16000) if isinstance(move, PlayEquation) else (2000, 6000)
        submission = self.after(self.random.randint(*thinking))
        moves.submit_move(self.table, (seat.number,), submission, encode(move))

    def queens_move(self, seat: Seat) -> Any:
        state, mind = self.table.state, self.minds[seat.number]
        view = seat_view(state, seat.number)
        move = bot_move("clever", view, state.remembered, self.random, seat.sparks // SPARKS)
        if not isinstance(move, PlayEquation | Discard) or not (equation := best_equation(view)):
            return move
        if self.random.random() < 0.25 * (1 - mind.ability):
            return Discard((str(self.random.choice(view.numbers)),))
        fact = fact_of(equation)
        if fact and not seat.misses and mind.answer(fact, fact.result) != fact.result:
            # The right card's nearest neighbour in the hand takes its place.
            spare = list(view.numbers)
            for card in equation.cards:
                spare.remove(card)
            if others := [number for number in spare if number != fact.result]:
                wrong = min(others, key=lambda number: abs(number - fact.result))
                equation = Equation((*fact.equation.tokens[:-1], wrong))
        return PlayEquation(equation.tokens)

    def after(self, milliseconds: int) -> moves.Submission:
        self.clock.shift(timedelta(milliseconds=milliseconds + 400))
        return moves.Submission(uuid4(), self.table.game.version, milliseconds)
