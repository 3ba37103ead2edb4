"""Two records of one child are made one while both have seats."""

from games.lobby.models import Place
from games.models import Seat
from sleepingqueens.classes.merging import merge
from tests.cast import adult_client


def test_at_one_table_the_child_keeps_one_seat_and_one_hand(room):
    keep, duplicate = room.children[:2]
    room.play(3)

    merge(keep, duplicate)

    assert room.seated(keep).count(keep) == 1


def test_at_two_tables_the_child_plays_on_at_their_own_only(room):
    room.play(4, table_size=2)
    keep = room.children[0]
    duplicate = next(child for child in room.children[:4] if child not in room.seated(keep))

    merge(keep, duplicate)

    running = Seat.objects.filter(child=keep, game__finished_at=None)
    assert [seat.game_id for seat in running] == [room.table(keep).game.pk]


def test_at_a_table_that_is_still_waiting_the_child_keeps_one_place(child, sibling):
    seats = [child.pk, sibling.pk, "open"]
    adult_client(child.families.get().adults.first()).post("/tables/new/", {"seat": seats})
    assert Place.objects.count() == 2

    merge(child, sibling)

    assert Place.objects.get().child == child
