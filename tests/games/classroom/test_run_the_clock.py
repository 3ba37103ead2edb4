from datetime import timedelta

from django.urls import reverse

from games.classroom import lifecycle
from games.classroom.models import Stage
from games.models import Game
from sleepingqueens.classes.door import door_is_open
from tests.games.classroom.room import lands_at


def signed_in(tablet):
    return bool(tablet.session.get("children"))


def test_a_finished_table_deals_again_once_for_everybody(room):
    tablets = room.play(3)
    room.finish_game(room.children[0])
    assert len({lands_at(tablet) for tablet in tablets}) == 1
    assert Game.objects.count() == 2
    assert set(room.seated(room.children[0])) == {*room.children[:3], None}


def test_a_bot_goes_on_standing_in_for_a_child_who_is_still_away(room):
    tablets = room.play(3)
    ada, ben = room.children[:2]
    room.is_away(ada)
    room.is_away(ben)
    room.finish_game(ada)
    lands_at(tablets[0])
    assert [seat.child for seat in room.table(ada).seats if seat.child and seat.bot] == [ben]


def test_nothing_is_dealt_in_the_last_two_minutes(room, clock):
    tablets = room.play(8)
    clock.passes(minutes=18, seconds=1)
    room.finish_game(room.children[0])
    assert "just finishing" in tablets[0].get(room.url("wait")).text
    assert Game.objects.count() == 2


def test_a_childs_page_calls_time_and_the_last_round_cannot_drag_on(room, clock):
    room.play(8)
    room.act(room.children[0], "remove")
    waiting = room.tablet(room.children[0])
    clock.passes(minutes=20)
    waiting.post(room.url("wait"))
    assert room.session.stage is Stage.LAST_ROUND
    assert Game.objects.filter(finished_at=None).exists()
    clock.passes(minutes=3)
    waiting.post(room.url("wait"))
    assert room.session.stage is Stage.ENDED
    assert not Game.objects.filter(finished_at=None).exists()


def test_the_last_game_to_finish_ends_the_session(room, clock, django_capture_on_commit_callbacks):
    room.play(2)
    clock.passes(minutes=19)
    with django_capture_on_commit_callbacks(execute=True):
        room.finish_game(room.children[0])
    assert room.session.stage is Stage.ENDED


def test_a_pause_stops_the_clock_the_tables_and_the_seating(room, clock):
    room.play(2)
    clock.passes(minutes=5)
    room.control("pause")
    clock.passes(minutes=30)
    late = room.tablet(room.children[2])
    assert lands_at(late) == room.url("wait")
    assert Game.objects.get().paused
    room.control("resume")
    assert abs(room.session.time_left - timedelta(minutes=15)) < timedelta(minutes=1)
    assert not Game.objects.get().paused
    assert lands_at(late) == Game.objects.get().get_absolute_url()


def test_ending_while_paused_finishes_the_games(room):
    room.play(2)
    room.control("pause")
    room.control("end")
    assert Game.objects.get().finished_at
    assert not door_is_open(room.classroom)


def test_only_a_child_who_earned_a_star_is_shown_a_gold_one(room):
    tablets = room.play(2)
    room.answers(room.children[0], "3+4", 7)
    room.control("end")
    pages = [tablet.get(reverse("home"), follow=True).text for tablet in tablets]
    assert ["none-yet" in page for page in pages] == [False, True]
    assert ["Here are your stars" in page for page in pages] == [True, False]


def test_each_child_sees_their_stars_and_then_the_tablets_sign_out(room, clock):
    first, second = room.play(2)
    for given in (7, 7, 8):
        room.answers(room.children[0], "3+4", given)
    room.answers(room.children[1], "3+4", 7)
    room.control("end")
    page = first.get(reverse("home"), follow=True).text
    assert "2 stars" in page
    assert "Your class earned 3 stars" in page
    first.post(room.url("leave"))
    assert not signed_in(first)
    assert signed_in(second)
    clock.passes(minutes=2)
    afterwards = room.tablet(room.children[2])
    room.teacher.get(room.url("summary"))
    assert not signed_in(second)
    assert lands_at(afterwards) == reverse("home")


def test_a_forgotten_session_ends_by_itself(room, clock):
    room.open()
    clock.passes(hours=2)
    lifecycle.enforce_all()
    assert room.session.stage is Stage.ENDED


def test_controls_out_of_turn_change_nothing(room):
    room.play(2)
    before = room.session.ends_at
    room.control("start")
    room.control("resume")
    assert room.control("explode").status_code == 400
    assert (room.session.ends_at, Game.objects.count()) == (before, 1)
