"""A whole game in a second browser engine."""

from tests.browser.playing import LOOK, QUESTION, READY, Player
from tests.serving import wait_until


class FirefoxPlayer(Player):
    wakes = 0

    def press(self, selector):
        # A tab presses only what is visible, and CSS has no word for that.
        self.page.click(selector.removesuffix(":visible"))

    def look(self):
        wait_until(lambda: self.page.evaluate("(ready) => !!document.querySelector(ready)", READY))
        return self.page.evaluate(LOOK)

    def answer(self):
        asked = self.page.evaluate(
            "(where) => document.querySelector(where).value", f"{QUESTION} [name=question]"
        )
