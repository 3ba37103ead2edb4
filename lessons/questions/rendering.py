"""Questions and help as HTML. The answer stays out of it until it is worked out."""

from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from lessons.maths.facts import Fact
from lessons.maths.hints import hint_for
from lessons.maths.pictures import Sought
from lessons.maths.puzzles import Puzzle
from lessons.maths.strategies import Step
from lessons.questions import wording
from lessons.questions.drawing import THINGS, draw, draw_objects
from lessons.questions.models import Help, Question, Style
from sleepingqueens.remembering import fragment, remembered

_SHOWN = (
    *("id", "source", "fact", "form", "swapped", "style", "false_result"),
    *("countable", "show_clock", "help", "changed_at"),
)


def question_html(question: Question, post_url: str) -> SafeString:
    """Needs css/question.css, js/keypad.js and js/submission.js in the page."""
    return _question_html(post_url, **{field: getattr(question, field) for field in _SHOWN})


# A waiting child's question is sent again with every move that the others make.
@remembered(512)
def _question_html(post_url: str, **fields: object) -> SafeString:
    question = Question(**fields)
    puzzle = question.puzzle
    thing = THINGS[question.pk % len(THINGS)]
    before, after = puzzle.written("▢").split("▢")
    context: dict[str, object] = {
        "question": question,
        "post_url": post_url,
        "showing": f"{question.pk}-{question.changed_at.timestamp():.3f}",
        "before": before.strip(),
        "after": after.strip(),
        "spoken": wording.spoken(puzzle),
        "keys": fragment(
            "questions/keys.html",
            teaches=question.teaches,
            helped=bool(question.help),
            worked=question.help == Help.WORKED,
        ),
    }
    if question.style == Style.STORY:
        context["story"] = wording.story(puzzle, thing)
    elif question.style == Style.MEND:
        context["to_mend"] = puzzle.written(str(question.false_result))
    if question.help:
        context["help"] = _help(puzzle, reveal=question.help == Help.WORKED)
    elif question.countable:
        context["objects"] = draw_objects(puzzle.fact, puzzle.operands, thing)
    return mark_safe(render_to_string("questions/question.html", context))


def help_html(fact: Fact) -> SafeString:
    """The picture, the strategy and the worked answer. Needs css/question.css."""
    context = {"help": _help(Puzzle(fact), reveal=True), "alone": True}
    return mark_safe(render_to_string("questions/help.html", context))


def _help(puzzle: Puzzle, *, reveal: bool) -> dict[str, object]:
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
        before, after = puzzle.written("▢").split("▢")
        help_["worked"] = format_html("{}<b>{}</b>{}", before, puzzle.answer, after)
        whole = Step(puzzle.fact.operation, puzzle.operands, puzzle.fact.result)
        said.append(wording.spoken_step(whole, reveal=True))
    return help_ | {"said": " ".join(dict.fromkeys(said))}


def _step_html(step: Step, reveal: bool) -> SafeString:
    def shown(number: int) -> str:
        if isinstance(number, Sought):
            return format_html("<b>{}</b>", number if reveal else "?")
        return str(number)

    terms = format_html_join(f" {step.operation.sign} ", "{}", ((shown(n),) for n in step.terms))
    return format_html("{} = {}", terms, shown(step.result))
