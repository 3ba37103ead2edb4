from datetime import timedelta
from unittest import mock

from django.utils import timezone

from games.cleanup import clear_guest_games
from games.models import Game
from games.tables.new_game import child_seat
from lessons.models import Activity
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.erasure import remove_child
from tests.cast import child_client
from tests.games.queens.positions import equation
from tests.games.tables.staging import send, staged, state_of


def clear_after(hours):
    later = timezone.now() + timedelta(hours=hours)
    with mock.patch("django.utils.timezone.now", return_value=later):
        clear_guest_games()


def test_a_guests_game_is_cleared_after_a_day_and_a_childs_is_kept(client, game):
    client.post("/play-now/", {"operation": "add"})

    clear_after(hours=23)
    assert Game.objects.count() == 2
    clear_after(hours=25)

    assert list(Game.objects.all()) == [game]
    assert list(Activity.objects.all()) == [game.activity]


def test_erasing_a_child_takes_their_own_games(ada, game, child, parent):
    send(ada, game, equation("2 + 3 = 5"))

    remove_child(child, family_of(parent))

    assert not Game.objects.exists()
    assert not Activity.objects.exists()


def test_a_bot_plays_on_for_an_erased_child_in_a_shared_game(child, sibling, parent):
    game = staged("0: 2 3 5\n1: king", [child_seat(child), child_seat(sibling)])

    remove_child(child, family_of(parent))

    assert state_of(game).actor == 1
    page = child_client(sibling).get(game.get_absolute_url())
    assert page.status_code == 200
    assert "Ada" not in page.text
