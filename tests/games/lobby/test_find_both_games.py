import pytest

from games.models import Game, Seat
from games.tables.table import load_table
from games.teaparty.rules import Deck
from tests.cast import child_client
from tests.factories import ChildFactory

TEA_PARTY = {"game": "teaparty", "operation": "own"}


@pytest.mark.parametrize("deck", [Deck.MATHS, Deck.MANNERS])
def test_one_tap_starts_a_tea_party_against_a_bot(child, client, deck):
    for device in child_client(child), client:
        assert f'name="deck" value="{deck}"' in device.get("/", follow=True).text
        table = device.post("/play-now/", TEA_PARTY | {"deck": deck}, follow=True)

        game = Game.objects.get(pk=table.context["game_id"])
        assert (game.kind, load_table(game.pk).rules.deck) == ("teaparty", deck)
        assert [bool(seat.bot) for seat in game.seats.all()] == [False, True]


def test_an_unknown_deck_or_game_starts_nothing(child):
    for wrong in {"deck": "nonsense"}, {"game": "chess"}:
        assert child_client(child).post("/play-now/", TEA_PARTY | wrong).url == "/"
    assert not Game.objects.exists()


def test_children_who_fill_the_table_get_no_bot(db):
    child_client(*ChildFactory.create_batch(4)).post("/play-now/", TEA_PARTY)

    assert [seat.bot for seat in Seat.objects.all()] == [""] * 4


def test_tea_party_has_its_own_rules_and_leaves_the_guided_game_on_offer(child):
    tablet = child_client(child)
    table = tablet.post("/play-now/", TEA_PARTY).url

    assert f"{table}rules/" in tablet.get(table).text
    for address in f"{table}rules/", "/rules/?game=teaparty":
        assert "Golden Gate" in tablet.get(address).text
    assert "Show me how to play" in tablet.get("/play/").text


def test_play_together_begins_with_the_brothers_and_sisters_seated(child, sibling):
    page = child_client(child, sibling, playing=[sibling]).get("/tables/new/")

    assert [player.child for player in page.context["seated"]] == [sibling, child]


def test_only_an_early_readers_own_table_at_home_speaks_unasked(child, sibling, classroom):
    tablet = child_client(child, sibling, playing=[child])
    alone = tablet.post("/play-now/", {"operation": "own"}).url
    together = tablet.post("/tables/new/", {"seat": [child.pk, sibling.pk]}).url
    assert ['"early": true' in tablet.get(each).text for each in (alone, together)] == [False, True]

    session = tablet.session
    session["classroom"] = classroom.pk
    session.save()
    assert '"early": true' not in tablet.get(together).text
