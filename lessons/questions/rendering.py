"""Questions and help as HTML. The answer stays out of it until it is worked out."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from lessons.maths.facts import Fact
from lessons.maths.hints import hint_for
from lessons.maths.pictures import Frames, Sought, Tone
from lessons.maths.puzzles import Puzzle
from lessons.maths.strategies import Step
from lessons.maths.support import Support, choices_for
from lessons.questions import wording
from lessons.questions.fact_pictures import THINGS, draw, draw_objects
from lessons.questions.models import Help, Question, Style
from sleepingqueens.languages import signs
from sleepingqueens.web.html_cache import fragment


class ShownQuestion(NamedTuple):
    """All that the page knows of a question. A waiting child's is sent again with every move."""

    number: int
    # Differs each time the question changes.
    showing: str
    puzzle: Puzzle
    style: str
    false_result: int | None
    countable: bool
    show_clock: bool
    teaches: bool
    help_given: int
    missed: bool
    support: str

    @property
    def sides(self) -> list[str]:
        """What is written before the answer's box, and after it."""
        return [side.strip() for side in signs.shown(self.puzzle.written("▢")).split("▢")]

    @property
    def spoken(self) -> str:
        return wording.spoken(self.puzzle)

    @property
    def story(self) -> str:
        return wording.story(self.puzzle, self._thing) if self.style == Style.STORY else ""

    @property
    def to_mend(self) -> str:
        return self.puzzle.written(str(self.false_result)) if self.style == Style.MEND else ""

    @property
    def objects(self) -> str:
        return figure_for(self.puzzle, self._thing, self.support, countable=self.countable)

    @property
    def choices(self) -> str:
        return choices_html(self.puzzle, self.number) if self.support == Support.CHOICES else ""

    @property
    def help(self) -> dict[str, object] | None:
        if not self.help_given:
            return None
        return help_for(self.puzzle, reveal=self.help_given == Help.WORKED)

    @property
    def try_again(self) -> bool:
        return self.missed and self.help_given == Help.HINT

    @property
    def said(self) -> str:
        helped = self.help or {}
        sentences = (
            self.to_mend and not helped and gettext("Oops! Can you mend this?"),
            self.try_again and gettext("Try again."),
            self.story or self.spoken,
            helped.get("said"),
            helped.get("worked") and gettext("Now you type it!"),
        )
        return " ".join(str(each) for each in sentences if each)

    @property
    def keys(self) -> SafeString:
        return fragment(
            "questions/keys.html",
            teaches=self.teaches,
            helped=bool(self.help_given),
            worked=self.help_given == Help.WORKED,
        )

    @property
    def _thing(self) -> str:
        return THINGS[self.number % len(THINGS)]


def question_html(question: Question, post_url: str) -> SafeString:
    """Needs css/question.css, js/keypad.js and js/submission.js in the page."""
    shown = ShownQuestion(
        number=question.pk,
        showing=f"{question.pk}-{question.changed_at.timestamp():.3f}",
        puzzle=question.puzzle,
        style=question.style,
        false_result=question.false_result,
        countable=question.countable,
        show_clock=question.show_clock,
        teaches=question.teaches,
        help_given=question.help,
        missed=question.misses > 0,
        support=question.support,
    )
    return fragment("questions/question.html", question=shown, post_url=post_url)


def figure_for(puzzle: Puzzle, thing: str, support: str, *, countable: bool) -> str:
    """What is shown before any help is asked for."""
    if countable:
        return draw_objects(puzzle.fact, puzzle.operands, thing)
    return draw(hint_for(puzzle).picture, reveal=False) if support else ""


def choices_html(puzzle: Puzzle, seed: int) -> str:
    frames = [(n, draw(Frames(((n, Tone.FIRST),)), reveal=True)) for n in choices_for(puzzle, seed)]
    return render_to_string("questions/choices.html", {"choices": frames})


def help_html(fact: Fact) -> SafeString:
    """The picture, the strategy and the worked answer. Needs css/question.css."""
    context = {"help": help_for(Puzzle(fact), reveal=True), "alone": True}
    return mark_safe(render_to_string("questions/help.html", context))


def help_for(puzzle: Puzzle, *, reveal: bool) -> dict[str, object]:
    hint = hint_for(puzzle)
    steps = list(hint.steps)
    advice = wording.advice(hint)
    said = [advice, *(wording.spoken_step(step, reveal=reveal) for step in steps)]
    help_: dict[str, object] = {
        "advice": advice,
        "picture": draw(hint.picture, reveal=reveal),
        "label": wording.picture_label(hint.picture, reveal=reveal),
        "steps": [_step_html(step, reveal) for step in steps],
    }
    if reveal:
        before, after = signs.shown(puzzle.written("▢")).split("▢")
        help_["worked"] = format_html("{}<b>{}</b>{}", before, puzzle.answer, after)
        whole = Step(puzzle.fact.operation, puzzle.operands, puzzle.fact.result)
        said.append(wording.spoken_step(whole, reveal=True))
    return help_ | {"said": " ".join(dict.fromkeys(said))}


def _step_html(step: Step, reveal: bool) -> SafeString:
    def shown(number: int) -> str:
        if isinstance(number, Sought):
            return format_html("<b>{}</b>", number if reveal else "?")
        return str(number)

    terms = format_html_join(
        signs.shown(f" {step.operation.sign} "), "{}", ((shown(n),) for n in step.terms)
    )
    return format_html("{} = {}", terms, shown(step.result))
