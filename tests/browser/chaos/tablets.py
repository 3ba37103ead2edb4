"""One device in a chaos run, and what can befall it."""

import json
import re
from pathlib import Path

from playwright.sync_api import TimeoutError as NeverHappened
from playwright.sync_api import expect

from sleepingqueens.accounts import invitations
from tests.browser.spots import SPOT
from tests.sleepingqueens.accounts.steps import PASSWORD

WATCH, LOOK = (Path(__file__).with_name(name).read_text() for name in ("watch.js", "look.js"))
# watch.js shortens it.
POLL_MS = 400
POSTS = re.compile(r"/games/[^/]+/(move|answer|verdict|lift|practise|lantern)/$")


class Tablet:
    def __init__(self, page, game, parent, seats, chance):
        self.page, self.game, self.parent, self.chance = page, game, parent, chance
        self.numbers = [seat.number for seat in seats]
        self.children = [seat.child for seat in seats if seat.child]
        self.names = {seat.number: str(seat.child or "Guest") for seat in seats}
        self.is_offline = False
        self.is_still = chance.random() < 0.75
        page.emulate_media(reduced_motion="reduce" if self.is_still else "no-preference")
        settings = json.dumps({"names": self.names, "shared": len(seats) > 1})
        page.add_init_script(f"(\n{WATCH}\n)({settings})")
        page.goto(game.get_absolute_url())

    def __str__(self):
        return " and ".join(self.names.values())

    def look(self, version, *, turn=False):
        wanted = {"version": version, "turn": turn}
        try:
            return self._wait_for(f"(\n{LOOK}\n)", wanted)
        except NeverHappened:
            shown = self.page.locator("body").inner_text()
            raise AssertionError(f"The table of {self} is stuck. It shows:\n{shown}") from None

    def tap(self, selector):
        # Where nothing moves, this saves most of Playwright's checks.
        if self.is_still and (spot := self.page.evaluate(SPOT, selector)):
            self.page.mouse.click(**spot)
        else:
            self.page.locator(selector).first.click()

    def go_offline(self):
        self.page.context.set_offline(True)
        self.is_offline = True
        expect(self.page.locator("#offline")).to_be_visible()

    def go_online(self):
        if self.is_offline:
            self.page.context.set_offline(False)
            self.is_offline = False
            expect(self.page.locator("#offline")).to_be_hidden()

    # Ways to make a tap that is sent. Each says whether it must count.

    def send(self, selector):
        self.tap(selector)
        return self._answered()

    def send_offline(self, selector):
        self.go_offline()
        self.tap(selector)
        self.go_online()
        return self._answered()

    def lose_request(self, selector):
        self._lose(selector, arrives=False)
        self.page.unroute(POSTS)
        return self._answered()

    def lose_reply(self, selector):
        self._lose(selector, arrives=True)
        self.page.unroute(POSTS)
        return self._answered()

    def lose_request_and_reload(self, selector):
        return self._lose_and_reload(selector, arrives=False)

    def lose_reply_and_reload(self, selector):
        return self._lose_and_reload(selector, arrives=True)

    def _lose_and_reload(self, selector, *, arrives):
        self._lose(selector, arrives=arrives)
        # A resend that left in the instant of the reload would escape the route, and arrive.
        self.page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
        self.page.wait_for_timeout(100)
        self.reload()
        self.page.unroute(POSTS)
        return arrives

    def _lose(self, selector, *, arrives):
        """The first try may arrive. Resends do not, until the route is taken away."""
        tries = []

        def cut(route):
            tries.append(route)
            if arrives and len(tries) == 1:
                route.fetch()
            route.abort()

        self.page.route(POSTS, cut)
        with self.page.expect_event("requestfailed", lambda request: POSTS.search(request.url)):
            self.tap(selector)

    def _answered(self):
        return self._wait_for("() => !document.querySelector('#table[data-sending]')")

    def _wait_for(self, function, arg=None):
        # By the clock, since waiting by frames makes the browser draw them.
        return self.page.wait_for_function(function, arg=arg, polling=POLL_MS).json_value()

    # Ways to leave the table and come back.

    def reload(self):
        self.page.reload()

    def go_home_and_back(self):
        self.page.click(".bar > a.tool")
        self.page.wait_for_url("**/play/")
        self.page.go_back()

    def change_child(self):
        self.page.click(".whoami a[href='/who/']")
        self._carry_on()

    def sign_in_and_hand_back(self):
        self.page.goto("/accounts/login/")
        self.page.fill("[name=login]", self.parent.email)
        self.page.fill("[name=password]", PASSWORD)
        self.page.press("[name=password]", "Enter")
        self.page.click(".hand-over button")
        self._carry_on()

    def scan_a_new_code(self):
        self.page.goto(invitations.issue_tablet(self.parent), wait_until="commit")
        self._carry_on()

    def _carry_on(self):
        self.page.click(f".who [value='{self.chance.choice(self.children).pk}']")
        self.page.click(f".resume[href='{self.game.get_absolute_url()}']")
        self.page.wait_for_url(f"**{self.game.get_absolute_url()}")


BAD_SENDS = [
    Tablet.send_offline,
    Tablet.lose_request,
    Tablet.lose_reply,
    Tablet.lose_request_and_reload,
    Tablet.lose_reply_and_reload,
]
INTERRUPTIONS = [
    Tablet.reload,
    Tablet.go_home_and_back,
    Tablet.change_child,
    Tablet.sign_in_and_hand_back,
    Tablet.scan_a_new_code,
    Tablet.go_offline,
]
