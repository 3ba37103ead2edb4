"""What a simulated player means to do about what they see, and what the record must then hold."""

from dataclasses import dataclass, field
from random import Random

from games.tables.table import load_table
from lessons.maths.equations import Equation, EquationRules, Verdict, judge
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation
from lessons.maths.parsing import parse_equation
from lessons.questions.models import Question
from tests.browser.playing import QUESTION

# In place of the text, which the page either does not show or shows translated.
PASSED_OVER, CARD = ("", "passed_over"), ("", "card")
ANY_MATHS = EquationRules(tuple(Operation))


@dataclass
class Intention:
    # Selectors. Only the last tap reaches the server.
    taps: list[str]
    moves: list[dict] = field(default_factory=list)
    answers: list[tuple[str, str]] = field(default_factory=list)


class Mind:
    def __init__(self, game, chance):
        self.game, self.chance = game, chance
        # A false equation that is sent again unchanged is rightly no new attempt.
        self.slipped_at = None

    def intention(self, seen):
        return getattr(self, f"_{seen['asked']}")(seen)

    def _cover(self, seen):
        return Intention(["#lift"])

    def _may_practise(self, seen):
        return Intention(["#practise"])

    def _waiting_question(self, seen):
        if self.chance.random() < 0.2:
            return Intention(["#stop-practising"])
        return self._answer(seen, knows=self.chance.random() < 0.7)

    def _question(self, seen):
        return self._answer(seen, knows=self._knows(seen))

    def _knows(self, seen):
        """By dice of their own, so that no mishap changes how a race of Tea Party runs."""
        return Random(f"{self.game.seed}:{seen['version']}").random() < 0.8

    def _answer(self, seen, *, knows):
        question = Question.objects.get(pk=seen["question"])
        right = knows or question.misses > 0
        typed = str(question.puzzle.answer + (not right))
        keys = ["Backspace"] * len(seen["typed"]) + [*typed, "Enter"]
        answer = question.puzzle.written(typed), "right" if right else "wrong"
        return Intention([f"{QUESTION} [data-key='{key}']" for key in keys], answers=[answer])

    def _check(self, seen):
        shown, says_true = seen["equation"], self.chance.random() < 0.5
        right = says_true == _is_true(parse_equation(shown))
        answer = shown if says_true else shown.replace("=", "≠"), "right" if right else "wrong"
        return Intention(["#says-true" if says_true else "#says-false"], answers=[answer])

    def _draw(self, seen):
        return Intention(["#draw"], [{"type": "draw"}])

    def _choices(self, seen):
        asking, knows = load_table(self.game.pk).state.asking, self._knows(seen)
        place = next(each for each in range(seen["choices"]) if asking.is_right(each) == knows)
        return Intention([f"#choice-{place + 1}"], [{"type": "choose", "place": place}], [CARD])

    def _told(self, seen):
        return Intention(["#carry-on"], [{"type": "carry_on"}])

    def _defend(self, seen):
        block = seen["block"] and self.chance.random() < 0.7
        return Intention(["#block" if block else "#allow"], [{"type": "defend", "block": block}])

    def _wake(self, seen):
        place = self.chance.choice(seen["asleep"])
        return Intention([f"#place-{place}"], [{"type": "wake", "place": place}])

    def _turn(self, seen):
        if picture := self._picture_card(seen):
            return picture
        numbers = tuple(int(code) for code in seen["hand"] if code.isdigit())
        equations = find_equations(numbers, EquationRules(tuple(map(Operation, seen["signs"]))))
        if len(numbers) >= 3 and self.slipped_at != seen["version"] and self.chance.random() < 0.3:
            slip = Equation((numbers[0], "add", numbers[1], "=", numbers[2]))
            if "add" in seen["signs"] and not _is_true(slip):
                self.slipped_at = seen["version"]
                return Intention(_building(slip), answers=[(slip.text, "wrong")])
        if equations and self.chance.random() < 0.85:
            move = {"type": "equation", "tokens": list(equations[0].tokens)}
            return Intention(_building(equations[0]), [move], [(equations[0].text, "right")])
        code = self.chance.choice(seen["hand"])
        taps = [_card(code), "#swap-numbers" if code.isdigit() else "#swap-power"]
        move = {"type": "discard", "cards": [code]}
        return Intention(taps, [move], [PASSED_OVER] if equations else [])

    def _picture_card(self, seen):
        if "king" in seen["hand"]:
            place = self.chance.choice(seen["asleep"])
            return Intention([_card("king"), f"#place-{place}"], [{"type": "king", "place": place}])
        if "jester" in seen["hand"]:
            return Intention([_card("jester"), "#play-jester"], [{"type": "jester"}])
        if not seen["aims"]:
            return None
        kind, queen = self.chance.choice(seen["aims"])
        taps = [_card(kind), f".aim[data-when={kind}] [data-aim={queen}]"]
        if kind == "knight":
            return Intention(taps, [{"type": kind, "queen": queen}])
        place = self.chance.choice(seen["empty"])
        move = {"type": kind, "queen": queen, "place": place}
        return Intention([*taps, f"#place-{place}"], [move])


def _card(code):
    return f"#hand [data-card='{code}'][aria-pressed=false]"


def _building(equation):
    taps = [_card(t) if isinstance(t, int) else f"[data-sign='{t}']" for t in equation.tokens]
    return [*taps, "#check"]


def _is_true(equation):
    return judge(equation, ANY_MATHS).verdict is Verdict.TRUE
