from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game
from games.tables.new_game import bot_seat, child_seat
from tests.browser.playing import sit_down
from tests.games.tables.staging import staged


def test_an_idle_child_is_nudged_even_if_the_first_request_is_lost(context, server, child):
    game = staged("0: 2 3 5\n1: 4", [child_seat(child), bot_seat("clever")])
    Game.objects.update(thinking_seconds=30, deadline=timezone.now())
    context.route("**/deadline/", lambda route: route.abort(), times=1)

    page = sit_down(context, server, game, child).page

    expect(page.get_by_role("heading", name="Are you there, Ada?")).to_be_visible()
