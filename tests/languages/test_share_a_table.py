import re

from games.models import Game
from games.tables.new_game import child_seat
from lessons.maths.operations import Operation
from tests.cast import child_client
from tests.games.classroom.test_streams import next_message, stream
from tests.games.queens.positions import equation, position
from tests.games.tables.staging import post, put, send, staged
from tests.languages.settings import set_family, spanish, speaks

HANDS = "0: 2 3 6 9\n1: 2 4 8 9"
YOUR_TURN = "Your turn! Tap a card."


def language_of(frame):
    return re.search(r'id="frame" lang="(\w+)"', frame)[1]


def test_each_child_is_streamed_their_own_language_and_signs(
    threaded_site, other_parent, child, other_child
):
    set_family(other_parent, childrens_language="es", signs="·:")
    game = staged(HANDS, [child_seat(child), child_seat(other_child)], operations=(Operation.MUL,))
    ada, cleo = child_client(child), child_client(other_child)

    with (
        stream(threaded_site, ada, "table", game.pk) as adas,
        stream(threaded_site, cleo, "table", game.pk) as cleos,
    ):
        lines = [adas.iter_lines(), cleos.iter_lines()]
        first = [next_message(each) for each in lines]
        send(ada, game, equation("2 × 3 = 6"))
        english, in_spanish = (next_message(each) for each in lines)

    assert [language_of(each) for each in [*first, english, in_spanish]] == ["en", "es"] * 2
    assert YOUR_TURN in first[0]
    assert "▢ · ▢" in first[1]
    assert "2 × 3 = 6" in english
    assert spanish(YOUR_TURN) in in_spanish
    assert "2 · 3 = 6" in in_spanish
    assert "×" not in in_spanish


def test_a_shared_device_speaks_to_whoever_has_the_turn(child, sibling):
    device = child_client(speaks(child, "es"), sibling, playing=[child])
    device.post("/tables/new/", {"seat": [child.pk, sibling.pk]})
    game = put(Game.objects.get(), position(HANDS, operations=(Operation.MUL,)))
    assert language_of(post(device, game, "lift").text) == "es"

    passed = send(device, game, equation("2 × 3 = 6")).text

    assert language_of(passed) == "en"
    assert "Pass it to Ben" in passed
    assert '<html lang="en">' in device.get(game.get_absolute_url()).text
    post(device, game, "lift")
    assert "Not quite" in send(device, game, equation("2 × 4 = 9")).text
    assert language_of(send(device, game, equation("2 × 4 = 8")).text) == "es"
