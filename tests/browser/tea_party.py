"""A simulated Tea Party player."""

from tests.browser.playing import READY, KeyboardPlayer, Player, TouchPlayer

LOOK = """() => Object.fromEntries(Object.entries({
  over: ".celebration", notice: "#dismiss", asked: "#asked:not([data-early]) form",
  choosing: "#choice-1", told: "#carry-on", drawing: "#draw:enabled",
}).map(([name, selector]) => [name, Boolean(document.querySelector(selector))]))"""


class Guest(Player):
    """Gets its maths right, and always picks the first choice."""

    def look(self):
        self.page.wait_for_selector(READY, state="attached")
        return self.page.evaluate(LOOK)

    def step(self):
        seen = self.look()
        if seen["notice"]:
            self.press("#dismiss")
        elif seen["over"]:
            return False
        elif seen["asked"]:
            self.answer()
        elif seen["choosing"]:
            self.choose()
        elif seen["told"]:
            self.press("#carry-on")
        elif seen["drawing"]:
            self.press("#draw")
        return True

    def choose(self):
        self.press("#choice-1")


class KeyboardGuest(KeyboardPlayer, Guest):
    def choose(self):
        self.page.keyboard.press("1")


class TouchGuest(TouchPlayer, Guest):
    pass
