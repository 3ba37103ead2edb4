"""What a player can do."""

from enum import StrEnum

from msgspec import Struct


class _Move(Struct, frozen=True, tag_field="type"):
    pass


class Draw(_Move, frozen=True, tag="draw"):
    pass


class Choose(_Move, frozen=True, tag="choose"):
    """`place` counts the choices as they are shown, from 0."""

    place: int


class CarryOn(_Move, frozen=True, tag="carry_on"):
    """Having heard the reason for an answer, or said a rule for a gem."""


class Answer(_Move, frozen=True, tag="answer"):
    """A verdict reached elsewhere: on a maths question, or by a bot's luck."""

    right: bool


# A verdict is never taken from a player.
PlayerMove = Draw | Choose | CarryOn
Move = PlayerMove | Answer


class Refusal(StrEnum):
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    QUESTION_FIRST = "question_first"
    NO_QUESTION = "no_question"
    NO_SUCH_CHOICE = "no_such_choice"
    ALREADY_ANSWERED = "already_answered"
