"""A class, its teacher and its tablets, all going through the site's own pages."""

import uuid
from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from games.classroom.members import members_of
from games.classroom.tiles import tiles_of
from games.tables import host_controls
from games.tables.table import load_table
from games.tables.turns import tell_host
from lessons.maths.facts import Fact
from lessons.models import Outcome, Source
from lessons.recording import record
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards
from sleepingqueens.database import writing
from tests.cast import adult_client
from tests.factories import ChildFactory, ClassroomFactory

DEFAULTS = {
    "rule_set": "queens:practice",
    "minutes": 20,
    "table_size": 4,
    "seating": "random",
    "thinking_seconds": 90,
    "fill_with_bots": "on",
}


def card_token(child):
    return cards.secrets_of(cards.card_of(child), Site.load()).token


class Room:
    def __init__(self, teacher, size):
        self.children = [ChildFactory(display_name=f"Pupil {n:02}") for n in range(size)]
        self.classroom = ClassroomFactory(teachers=[teacher], children=self.children)
        self.teacher = adult_client(teacher)
        self.new_url = reverse("session_new", args=[self.classroom.pk])

    @property
    def session(self):
        return self.classroom.sessions.latest("opened_at")

    def url(self, name="", *args):
        return reverse(f"session_{name}" if name else "session", args=[self.session.pk, *args])

    def open(self, **choices):
        return self.teacher.post(self.new_url, DEFAULTS | choices)

    def tablet(self, *children, client=None):
        """Each scans their card, and the tablet goes wherever it is then sent."""
        client = client or Client()
        for child in children:
            response = client.post(reverse("scan_card"), {"link": card_token(child)})
            if response.url == reverse("together"):
                client.post(response.url, {"together": ""})
            client.get(reverse("home"), follow=True)
        return client

    def play(self, count, **choices):
        """Starts with the first `count` children, on a tablet each."""
        self.open(**choices)
        tablets = [self.tablet(child) for child in self.children[:count]]
        self.control("start")
        return tablets

    def control(self, action):
        return self.teacher.post(self.url("control"), {"action": action}, follow=True)

    def act(self, child, action):
        return self.teacher.post(self.url("child_act", child.pk), {"action": action})

    def member(self, child):
        return members_of(self.session).get(child=child)

    def table(self, child):
        return load_table(self.member(child).table.game_id)

    def seated(self, child):
        """Who is in each seat of the child's game; None for a bot."""
        return [seat.child for seat in self.table(child).seats]

    def need_of(self, child):
        tiles = (tile for table in tiles_of(self.session)[0] for tile in table.children)
        return next(tile.need for tile in tiles if tile.pupil.child_id == child.pk)

    def summary_words(self):
        page = self.teacher.get(self.url("summary")).text
        body = page[page.index("<h1") : page.index("</main>")]
        return " ".join(strip_tags(body.replace("<", " <")).split())

    def finish_game(self, child):
        game_id = self.member(child).table.game_id
        with writing():
            host_controls.call_time(load_table(game_id, lock=True), at_once=True)

    def is_away(self, child):
        with writing():
            table = self.table(child)
            host_controls.stand_in(table, next(seat for seat in table.seats if seat.child == child))

    def answers(self, child, fact, given, milliseconds=4000):
        fact = Fact.from_key(fact)
        attempt = record(
            child,
            self.table(child).game.activity_id,
            Source.TURN_QUESTION,
            uuid.uuid4(),
            fact=fact,
            text=f"{fact.text} = {given}",
            outcome=Outcome.RIGHT if given == fact.result else Outcome.WRONG,
            milliseconds=milliseconds,
        )
        tell_host(self.table(child))
        return attempt


class Clock:
    def __init__(self, real_now):
        self.real_now, self.ahead = real_now, timedelta()

    def now(self):
        return self.real_now() + self.ahead

    def passes(self, **time):
        self.ahead += timedelta(**time)


def lands_at(tablet):
    """Where the child's home page leads."""
    return tablet.get(reverse("home"), follow=True).request["PATH_INFO"]
