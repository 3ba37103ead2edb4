"""A simulated player who knows only what the page shows."""

from playwright.sync_api import expect

from lessons.maths.equations import EquationRules
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation
from lessons.questions.models import Question
from tests.browser.helpers import share_session
from tests.cast import child_client

# Moves wait behind a notice until it has been read.
READY = "#table:not([data-sending]):is(:not([data-playing]), :has(#dismiss))"
QUESTION = ":is(#asked, #dock)"
FOLLOWING = 4  # Node.DOCUMENT_POSITION_FOLLOWING
LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    over: all(".celebration").length > 0,
    notice: all("#dismiss").length > 0,
    asked: all("#asked:not([data-early]) form").length > 0,
    owes: all("#prompt [data-when=owed]:not([hidden])").length > 0,
    mayPeek: all("#prompt [data-when=peek]:not([hidden])").length > 0,
    checking: all("#says-true").length > 0,
    covered: all("#lift").length > 0,
    can: document.getElementById("prompt").dataset.can,
    hand: all("#hand button").map((card) => card.dataset.card),
    signs: all("[data-sign]").map((sign) => sign.dataset.sign).filter((sign) => sign !== "="),
    aims: all("[data-aim]:not([data-why-not])").map((aim) => aim.parentElement.dataset.when),
    block: all("#block").length > 0,
  };
}"""


def hurry(page):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script("localStorage.setItem('pace', 'instant')")


class Player:
    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.locator(selector).first.click()

    def look(self):
        self.page.wait_for_selector(READY, state="attached")
        if self.page.evaluate("document.readyState") != "complete":
            # A page that has just arrived looks ready before its scripts say what is owed.
            self.page.wait_for_load_state("domcontentloaded")
            self.page.wait_for_selector(READY, state="attached")
        return self.page.evaluate(LOOK)

    def card(self, code):
        self.press(f"#hand [data-card='{code}'][aria-pressed=false]")

    def build(self, *tokens):
        for token in tokens:
            if isinstance(token, int):
                self.card(token)
            else:
                self.press(f"[data-sign='{token}']")

    def answer(self, text=None):
        """Answers rightly unless told otherwise. The page does not hold the answer."""
        self.look()
        asked = self.page.locator(f"{QUESTION} [name=question]").input_value()
        self.enter(text or str(Question.objects.get(pk=asked).puzzle.answer))
        self.look()

    def enter(self, digits):
        for key in *digits, "Enter":
            self.press(f"{QUESTION} [data-key='{key}']")

    def play_to_the_end(self):
        for _ in range(400):
            if not self.step():
                return expect(self.page.locator(".celebration")).to_be_visible()
        raise AssertionError("the game did not end")

    def step(self):
        """Does one thing, if there is anything to do. False once the game is over."""
        seen = self.look()
        if seen["notice"]:
            self.press("#dismiss")
        elif seen["over"]:
            return False
        elif seen["covered"]:
            self.press("#lift")
        elif seen["asked"] or seen["owes"]:
            self.answer()
        elif seen["checking"]:
            self.press("#says-true")
        elif seen["can"] == "defend":
            self.press("#block" if seen["block"] else "#allow")
        elif seen["can"] == "wake" or seen["mayPeek"]:
            self.wake()
        elif seen["can"] == "turn":
            self.take_turn(seen)
        return True

    def wake(self):
        # Taking beds in turn gets past a Cat or Dog Queen who keeps going back to sleep.
        self.wakes = getattr(self, "wakes", 0) + 1
        beds = self.page.locator(".bed:enabled")
        beds.first.wait_for()
        self.press(f"#{beds.nth(self.wakes % beds.count()).get_attribute('id')}")

    def take_turn(self, seen):
        hand = seen["hand"]
        numbers = tuple(int(code) for code in hand if code.isdigit())
        rules = EquationRules(tuple(map(Operation, seen["signs"])))
        attack = next((kind for kind in ("knight", "potion") if kind in seen["aims"]), None)
        if "king" in hand:
            self.card("king")
            self.wake()
        elif attack:
            self.card(attack)
            self.press(f".aim[data-when={attack}] [data-aim]:not([data-why-not])")
            if attack == "potion":
                self.press(".bed:enabled")
        elif "jester" in hand:
            self.card("jester")
            self.press("#play-jester")
        elif equations := find_equations(numbers, rules):
            self.build(*equations[0].tokens)
            self.press("#check")
        else:
            self.card(numbers[0] if numbers else hand[0])
            self.press("[data-swap]:visible")


class TouchPlayer(Player):
    def press(self, selector):
        self.page.locator(selector).first.tap()


class KeyboardPlayer(Player):
    """Gets everywhere by Tab, and fails if the page ever drops the focus."""

    def look(self):
        seen = super().look()
        assert self.page.evaluate("document.activeElement !== document.body"), "focus was lost"
        return seen

    def press(self, selector):
        target = self.page.locator(selector).first.element_handle()
        for _ in range(40):
            position = target.evaluate("e => document.activeElement.compareDocumentPosition(e)")
            if position == 0:
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab" if position & FOLLOWING else "Shift+Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")

    def enter(self, digits):
        self.page.keyboard.type(digits)
        self.page.keyboard.press("Enter")


def sit_down(context, server, game, children, kind=Player):
    """Opens the table on a device of that child, or of those children."""
    children = children if isinstance(children, list) else [children]
    share_session(child_client(*children), context, server)
    page = context.new_page()
    hurry(page)
    page.goto(game.get_absolute_url())
    return kind(page)
