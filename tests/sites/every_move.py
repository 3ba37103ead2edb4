"""Finished games that hold every kind of move and event. Run inside a site's own process."""

import json
import uuid
from itertools import count, cycle
from random import Random

from django.db import transaction
from django.test import Client, override_settings
from django.urls import reverse
from msgspec import inspect

from games.models import Game, Move
from games.queens.rules import PRESETS
from games.tables import host_controls
from games.tables.kinds import KINDS
from games.tables.new_game import bot_seat, child_seat, start_game
from games.tables.turns import make_move
from games.teaparty.moves import Answer, Choose
from games.teaparty.rules import Deck, Rules
from games.teaparty_table.models import YoungerRules
from sleepingqueens.accounts.models import Adult
from sleepingqueens.database import writing
from tests.factories import AdultFactory, ChildFactory, FamilyFactory

SET_UPS = [
    ("queens", PRESETS["classic"]),
    ("teaparty", Rules(deck=Deck.MANNERS)),
    ("queens", PRESETS["practice"]),
    ("teaparty", Rules()),
    ("queens", PRESETS["lantern"]),
]


def tags_possible():
    unions = {}
    for name, kind in KINDS.items():
        unions[f"{name} move"] = inspect.type_info(kind.move_type)
        unions[f"{name} event"] = inspect.type_info(kind.events_type).item_type
    unions["host move"] = inspect.type_info(host_controls.HostMove)
    return {f"{name} {each.tag}" for name, union in unions.items() for each in union.types}


def tags_stored():
    tags = set()
    for row in Move.objects.select_related("game"):
        tags |= {f"{row.game.kind} event {event['type']}" for event in json.loads(row.events)}
        if row.number:
            maker = "host" if row.seat is None else row.game.kind
            tags.add(f"{maker} move {json.loads(row.move)['type']}")
    return tags


def play_every_move():
    """Keeps only the games that add something."""
    children = [ChildFactory(display_name=name) for name in ("Zoë", "Minh")]
    FamilyFactory(adults=[AdultFactory()], children=children)
    YoungerRules.objects.create(child=children[1], free_teacups=True, gems=True)
    for seed, (name, rules) in zip(range(200), cycle(SET_UPS)):
        if (before := tags_stored()) == tags_possible():
            return sorted(before)
        with writing():
            play(KINDS[name], rules, children, seed)
            transaction.set_rollback(tags_stored() == before)
    raise AssertionError(f"Never seen: {tags_possible() - tags_stored()}")


def play(kind, rules, children, seed):
    chance = Random(seed)
    seats = [child_seat(children[0]), bot_seat("clever"), bot_seat("sleepy")]
    table = start_game(kind, rules, seats, seed=seed)
    host_controls.take_seat(table, table.seats[2], children[1])
    for turn in count():
        if turn == 6 and seed % 3 == 2:
            host_controls.call_time(table)
        if table.actor is None:
            return
        table.game.check_asked = ""
        seat = table.seats[table.actor]
        if table.lantern:
            seat.sparks, seat.answered = table.lantern.holds, table.lantern.each_round
        move = kind.bot_move(table.state, bot_in(seat), chance)
        if isinstance(move, Answer) and rules.deck is not Deck.MATHS:
            move = Choose(chance.randrange(2))
        make_move(table, seat, move, uuid.uuid4())


def bot_in(seat):
    bot = bot_seat("clever")
    bot.number = seat.number
    return bot


@override_settings(ALLOWED_HOSTS=["testserver"])
def replay_every_move():
    """Opens the step at which each game first has each kind of event, and returns the tags held."""
    parent = Client()
    parent.force_login(Adult.objects.get())
    for game in Game.objects.all():
        seen = set()
        for row in game.moves.order_by("number"):
            if not seen >= (tags := {event["type"] for event in json.loads(row.events)}):
                seen |= tags
                page = parent.get(reverse("replay", args=[game.pk]), {"step": row.number})
                assert page.status_code == 200, (game.kind, row.number)
    return sorted(tags_stored())
