"""A flight's page without a browser: it keeps what the server sent, and posts batches."""

import json
import re
import secrets
from itertools import permutations

from lessons.flights.models import Flight
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation


def snapshot_in(page):
    return json.loads(re.search(r'id="snapshot"[^>]*>(.*?)</script>', page, re.DOTALL)[1])


def true_cards(tower):
    faces = map(int, re.findall(r'data-card="(\d+)"', tower["html"]))
    for a, b, c in permutations(faces, 3):
        if (fact := Fact(Operation(tower["operation"]), a, b)).is_whole and fact.result == c:
            return [a, b, c]
    raise AssertionError("The tower holds no equation")


class Page:
    """What a page knows, and the answers that it would give next."""

    def __init__(self, html):
        self.items = {}
        self.key = re.search(r'data-key="([0-9a-f]{32})"', html)[1]
        self.url = re.search(r'data-answers="(.*?)"', html)[1]
        self.hold(snapshot_in(html))

    def hold(self, snapshot):
        self.snapshot = snapshot
        self.items |= {int(number): item for number, item in snapshot["items"].items()}

    def right(self, number, **details):
        item = self.items[abs(number)]
        given = [item["answer"]] if "answer" in item else true_cards(item)
        return {"id": secrets.token_hex(8), "item": number, "given": given, "spent": 3000} | details

    def missed(self, number):
        wrong = self.right(number, given=[self.items[abs(number)]["answer"] + 1])
        return [wrong, self.right(number, turn=2, helped=True)]

    def upcoming(self, most=5):
        """Questions as far as the next tower, and then that."""
        found, flown, queue = [], self.snapshot["flown"], list(self.snapshot["queue"])
        for leg in self.snapshot["legs"]:
            own = [n for n in queue if self.items[abs(n)]["operation"] == leg["operation"]]
            for number in own[: max(leg["ends"] - flown, 0)]:
                found.append(number)
                queue.remove(number)
                flown += 1
            if flown < leg["ends"]:
                break
            if leg["tower"] not in self.snapshot["done"]:
                found.append(leg["tower"])
        return found[:most]

    def form(self, answers):
        return {"key": self.key, "held": max(self.items), "answers": json.dumps(answers)}


class Pilot(Page):
    def __init__(self, client, start="/fly/", **form):
        self.client = client
        is_button = start == "/fly/" or form
        page = (
            client.post(start, form, follow=True) if is_button else client.get(start, follow=True)
        )
        self.address = page.request["PATH_INFO"]
        super().__init__(page.text)

    @property
    def flight(self):
        return Flight.objects.get(pk=self.address.split("/")[2])

    def send(self, *answers, client=None):
        reply = (client or self.client).post(self.url, self.form(answers))
        if reply.status_code == 200 and reply.json():
            self.hold(reply.json())
        return reply

    def fly(self, count, **details):
        while count and (numbers := self.upcoming(min(count, 5))):
            self.send(*(self.right(number, **details) for number in numbers))
            count -= len(numbers)
        return self

    def land(self, **details):
        assert self.fly(200, **details).snapshot["ending"] is not None
        return self
