"""A whole game in a second browser engine."""

import shutil

import pytest

from games.models import Game
from games.queens_table.kind import QUEENS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.table import load_table
from games.tables.verification import first_difference
from lessons.models import Attempt
from lessons.questions.models import Question
from tests.browser.firefox import firefox_tab
from tests.browser.playing import LOOK, QUESTION, READY, Player
from tests.cast import child_client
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
