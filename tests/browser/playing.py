"""A simulated player who knows only what the page shows."""

from playwright.sync_api import expect

from lessons.maths.equations import EquationRules
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation

READY = "#table:not([data-playing]):not([data-sending])"
LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    over: all(".celebration").length > 0,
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
        return self.page.evaluate(LOOK)

    def card(self, code):
        self.press(f"#hand [data-card='{code}'][aria-pressed=false]")

    def build(self, *tokens):
        for token in tokens:
            if isinstance(token, int):
                self.card(token)
            else:
                self.press(f"[data-sign='{token}']")

    def play_to_the_end(self):
        for _ in range(400):
            if not self.step():
                return expect(self.page.locator(".celebration")).to_be_visible()
        raise AssertionError("the game did not end")

    def step(self):
        """Does one thing, if there is anything to do. False once the game is over."""
        seen = self.look()
        if seen["over"]:
            return False
        if seen["covered"]:
            self.press("#lift")
        elif seen["can"] == "defend":
            self.press("#block" if seen["block"] else "#allow")
        elif seen["can"] == "wake":
            self.wake()
        elif seen["can"] == "turn":
            self.take_turn(seen)
        return True

    def wake(self):
        # Taking beds in turn gets past a Cat or Dog Queen who keeps going back to sleep.
        self.wakes = getattr(self, "wakes", 0) + 1
        beds = self.page.locator(".bed:enabled")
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
