from random import Random

import pytest
from django.urls import reverse

from games.tables import host_controls
from games.tables.new_game import bot_seat, child_seat, start_game
from games.teaparty.bots import bot_move
from games.teaparty.moves import Answer, Choose
from games.teaparty.rules import Deck, Rules
from games.teaparty_table.kind import TEA_PARTY
from games.teaparty_table.models import YoungerRules
from lessons.decks.cards import DeckCard
from tests.cast import adult_client, child_client
from tests.games.tables.staging import send, state_of


def played(child, rules, bots=("clever",)):
    """A finished game, and where the pawns stood after each of the child's moves."""
    game = start_game(TEA_PARTY, rules, [child_seat(child), *map(bot_seat, bots)], seed=4).game
    device, places = child_client(child), {}
    while (state := state_of(game)).actor is not None:
        places[game.version] = [state.players[seat].place for seat in state.order]
        move = bot_move("clever", state, Random())
        send(device, game, Choose(state.asking.order.index(0)) if type(move) is Answer else move)
    return game, places


@pytest.mark.parametrize("watcher", ["child", "parent"])
def test_a_replay_shows_the_board_as_it_stood_and_no_own_decks_text(child, parent, watcher):
    game, places = played(child, Rules(Deck.OWN, cards=(DeckCard("Our secret?", ("Yes", "No")),)))
    client = child_client(child) if watcher == "child" else adult_client(parent)

    for step in list(places)[:12]:
        page = client.get(reverse("replay", args=[game.pk]), {"step": step})
        assert [plate["player"].place for plate in page.context["plates"]] == places[step]
        assert page.context["beats"]
        assert "Our secret?" not in page.text


def test_a_replay_passes_the_step_where_a_younger_latecomer_sat_down(child, sibling):
    YoungerRules.objects.create(child=sibling, gems=True)
    table = start_game(TEA_PARTY, Rules(), [child_seat(child), bot_seat("clever")], seed=4)
    host_controls.take_seat(table, table.seats[1], sibling)
    step = table.game.moves.get(move__contains="reseat").number
    host_controls.call_time(table, at_once=True)

    page = child_client(child).get(reverse("replay", args=[table.game.pk]), {"step": step})

    assert len(page.context["plates"]) == 2
