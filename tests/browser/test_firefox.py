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
        self.enter(str(Question.objects.get(pk=asked).puzzle.answer))

    def wake(self):
        self.wakes += 1
        beds = self.page.evaluate(
            "() => [...document.querySelectorAll('.bed:enabled')].map(e => e.id)"
        )
        self.press(f"#{beds[self.wakes % len(beds)]}")


@pytest.fixture
def tab(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("No Firefox. Put firefox-esr or firefox on PATH.")
    with firefox_tab(program, tmp_path) as tab:
        yield tab


def test_a_child_plays_from_the_deal_to_the_end(tab, server, child, settings, browser_problems):
    seats = [child_seat(child), bot_seat("buddy")]
    game = start_game(QUEENS, QUEENS.default_rules(), seats, seed=1).game
    tab.goto(server.url)
    session = {"type": "string", "value": child_client(child).session.session_key}
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session, "domain": "127.0.0.1"}
    tab.command("storage.setCookie", cookie=cookie)
    tab.evaluate("() => localStorage.setItem('pace', 'instant')")
    tab.goto(server.url + game.get_absolute_url())
    assert tab.evaluate("() => matchMedia('(prefers-reduced-motion: reduce)').matches")
    player = FirefoxPlayer(tab)

    assert not all(player.step() for _ in range(400)), "the game did not end"

    assert Game.objects.get().finished_at
    assert first_difference(load_table(game.pk)) is None
    assert {attempt.outcome for attempt in Attempt.objects.all()} - {"passed_over"} == {"right"}
    assert tab.evaluate("() => document.querySelector('.old-browser').offsetHeight") == 0
    assert tab.script_errors == []
