"""One game on one or more tablets, played to its end while things go wrong."""

import json
from collections import Counter
from itertools import cycle

from games.models import Who
from games.tables.table import load_table
from games.teaparty_table.models import CardAnswer
from lessons.models import Attempt, Outcome
from tests.browser.chaos.intentions import CARD, PASSED_OVER, Mind
from tests.browser.chaos.tablets import BAD_SENDS, INTERRUPTIONS, Tablet

MOST_STEPS = 1500
# Of a bad send, and of an interruption, at each step. Tea Party takes many more steps.
CHANCES = {"queens": 0.25, "teaparty": 0.1}


class Sitting:
    def __init__(self, game, tablets, chance):
        self.game, self.tablets, self.chance = game, tablets, chance
        self.mind, self.trouble = Mind(game, chance), CHANCES[game.kind]
        # Dealt in turn, so that even a short game meets most of them.
        self.bad_sends = cycle(chance.sample(BAD_SENDS, len(BAD_SENDS)))
        self.interruptions = cycle(chance.sample(INTERRUPTIONS, len(INTERRUPTIONS)))
        # What was tapped, under the name that the screen showed.
        self.moves, self.answers = [], Counter()
        self.happened = Counter()

    def play(self):
        for _ in range(MOST_STEPS):
            if self._table().actor is None:
                return self._see_the_end()
            if self.chance.random() < self.trouble:
                self._interrupt(self.chance.choice(self.tablets))
            for tablet in self.tablets:
                self._step(tablet)
        raise AssertionError("The game did not end.")

    def stored_moves(self):
        """Without Tea Party's verdicts, which the server makes of an answer."""
        names = {number: name for each in self.tablets for number, name in each.names.items()}
        rows = self.game.moves.filter(made_by__in=[Who.CHILD, Who.GUEST]).order_by("number")
        moves = [(names[row.seat], json.loads(row.move)) for row in rows]
        return [(name, move) for name, move in moves if move["type"] != "answer"]

    def stored_answers(self):
        found = Counter((str(each.child), *CARD) for each in CardAnswer.objects.all())
        for each in Attempt.objects.select_related("child"):
            passed = each.outcome == Outcome.PASSED_OVER
            found[str(each.child), *(PASSED_OVER if passed else (each.text, each.outcome))] += 1
        return found

    def _table(self):
        return load_table(self.game.pk)

    def _note(self, tablet, what):
        self.happened[what] += 1
        print(f"{tablet}: {what}")  # pytest shows the story of a run that fails.

    def _interrupt(self, tablet):
        interruption = next(self.interruptions)
        self._note(tablet, interruption.__name__)
        tablet.go_online()
        interruption(tablet)

    def _step(self, tablet):
        table = self._table()
        turn = table.actor in tablet.numbers
        if table.actor is None or not (turn or self.chance.random() < 2 * self.trouble):
            return
        if tablet.is_offline and not turn:
            return
        tablet.go_online()
        seen = self._read_notices(tablet, table, turn=turn)
        assert seen["seats"] == " ".join(map(str, tablet.numbers))
        if turn:
            assert seen["holder"] == tablet.names[table.actor]
        if seen["hand"]:
            own = table.state.hands[table.actor if turn else tablet.numbers[0]]
            assert sorted(seen["hand"]) == sorted(card.code for card in own)
        if seen["asked"] != "nothing":
            self._act(tablet, seen)

    def _read_notices(self, tablet, table, *, turn):
        while (seen := tablet.look(table.game.version, turn=turn))["asked"] == "notice":
            tablet.tap("#dismiss")
        return seen

    def _act(self, tablet, seen):
        intention = self.mind.intention(seen)
        send = next(self.bad_sends) if self.chance.random() < self.trouble else Tablet.send
        self._note(tablet, seen["asked"])
        self._note(tablet, send.__name__)
        if seen["asked"] == "turn" and seen["picked"]:
            while tablet.page.locator("#undo").is_enabled():
                tablet.page.keyboard.press("Backspace")
        for selector in intention.taps[:-1]:
            tablet.tap(selector)
        if send(tablet, intention.taps[-1]):
            name = seen["holder"]
            self.moves += [(name, move) for move in intention.moves]
            if name != "Guest":
                self.answers.update((name, *answer) for answer in intention.answers)

    def _see_the_end(self):
        for tablet in self.tablets:
            tablet.go_online()
            assert self._read_notices(tablet, self._table(), turn=True)["asked"] == "over"
