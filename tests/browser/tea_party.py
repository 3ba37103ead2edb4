"""A simulated Tea Party player."""

from tests.browser.playing import READY, KeyboardPlayer, Player, TouchPlayer

LOOK = """() => Object.fromEntries(Object.entries({
  over: ".celebration", notice: "#dismiss", asked: "#asked:not([data-early]) form",
  choosing: "#choice-1", told: "#carry-on", drawing: "#draw:enabled",
}).map(([name, selector]) => [name, Boolean(document.querySelector(selector))]))"""


class Guest(Player):
    """Gets its maths right, and picks a choice that it `knows`, or else the first."""

    def __init__(self, page, knows=()):
        super().__init__(page)
        self.knows = knows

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
            shown = enumerate(self.page.locator(".choice span").all_text_contents(), 1)
            self.choose(next((number for number, text in shown if text in self.knows), 1))
        elif seen["told"]:
            self.press("#carry-on")
        elif seen["drawing"]:
            self.press("#draw")
        return True

    def choose(self, number):
        self.press(f"#choice-{number}")


class KeyboardGuest(KeyboardPlayer, Guest):
    def choose(self, number):
        self.page.keyboard.press(str(number))


class TouchGuest(TouchPlayer, Guest):
    pass
