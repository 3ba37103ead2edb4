import re

import pytest

from games.classroom import screens
from games.classroom.needs import Answer, Need, need_in
from games.classroom.summary import summary_of
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from sleepingqueens.classes import cards, sign_in_delays
from tests.games.classroom.room import lands_at

RIGHT, MISS, GUESS = Answer(True, 3000), Answer(False, 3000), Answer(False, 400)
HELPED = Answer(True, 3000, helped=True)
AFTER_A_HINT = Answer(True, 3000, helped=True, try_number=2)
THIRD_MISS = Answer(False, 3000, helped=True, try_number=3)


@pytest.mark.parametrize(
    ("newest_first", "need"),
    [
        ([], None),
        ([MISS, MISS], None),
        ([MISS, RIGHT, MISS, MISS], Need.MISSES),
        ([HELPED, MISS, MISS, HELPED, MISS], Need.MISSES),
        ([RIGHT, RIGHT, MISS, MISS, MISS], None),
        ([MISS, RIGHT, RIGHT, RIGHT, MISS, MISS], None),
        ([GUESS, RIGHT, GUESS], Need.GUESSING),
        ([Answer(True, 400)] * 5, None),
        ([AFTER_A_HINT, MISS] * 3, Need.MISSES),
        ([AFTER_A_HINT, MISS] * 2, None),
        ([RIGHT, *[AFTER_A_HINT, MISS] * 3], Need.MISSES),
        ([RIGHT, RIGHT, *[AFTER_A_HINT, MISS] * 3], None),
        ([AFTER_A_HINT, MISS, RIGHT, RIGHT, RIGHT, *[AFTER_A_HINT, MISS] * 3], None),
        ([THIRD_MISS, THIRD_MISS._replace(try_number=2), MISS, RIGHT], Need.MISSES),
        ([HELPED] * 3, Need.HELPED),
        ([HELPED, HELPED, RIGHT], None),
    ],
)
def test_who_needs_help(newest_first, need):
    assert need_in(newest_first) is need


def test_the_teacher_sees_a_childs_misses_and_the_projector_never_does(room):
    room.play(2)
    for given in (48, 54, 63):
        room.answers(room.children[0], "7x8", given)
    room.answers(room.children[1], "2x5", 10)
    live = room.teacher.get(room.url()).text
    assert "7 × 8 = 63" in live
    assert "Repeated misses" in live
    board = room.teacher.get(room.url("projector")).text
    assert room.classroom.code in board
    assert "Pupil 00" in board
    assert "<b>1</b> star together" in board
    assert "7 × 8" not in board
    assert "misses" not in board


def test_idle_and_disconnected_children_are_pointed_out(room, clock):
    room.play(2)
    ada, ben = room.children[:2]
    assert room.need_of(ada) is None
    room.is_away(ada)
    assert room.need_of(ada) is Need.IDLE
    clock.passes(seconds=21)
    assert room.need_of(ben) is Need.DISCONNECTED


def test_a_move_redraws_one_tables_tiles(room):
    room.play(8)
    child = room.children[3]
    html = screens.room_table(room.session, room.member(child).table, room.table(child))
    assert set(re.findall(r"Pupil \d+", html)) == {each.display_name for each in room.seated(child)}


def test_hidden_names_stay_hidden_into_the_summary(room):
    room.play(2)
    room.teacher.post(room.url("names"), {"hide": "yes"})
    assert "names-hidden" in room.teacher.get(room.url()).text
    summary = room.control("end").text
    assert "names-hidden" in summary
    assert "Pupil 00" not in summary


def test_a_changed_plan_counts_from_the_next_game_and_an_exception_at_once(room):
    tablets = room.play(2)
    ada, ben = room.children[:2]

    def operations(child):
        return room.table(child).state.seats[room.seated(child).index(child)].operations

    before = operations(ada)
    set_plan(ada, Plan((Level(Operation.DIV, tables=(3,)),)), room.classroom)
    assert room.teacher.get(room.url("child", ben.pk)).status_code == 200
    room.teacher.post(room.url("child", ben.pk), {"operation": "mul", "tables": "7"})
    assert (operations(ada), operations(ben)) == (before, (Operation.MUL,))
    room.finish_game(ada)
    lands_at(tablets[0])
    assert (operations(ada), operations(ben)) == ((Operation.DIV,), (Operation.MUL,))


def test_a_slowed_sign_in_is_cleared_in_one_tap(room):
    room.open()
    ada = room.children[0]
    for _ in range(4):
        sign_in_delays.admit(cards.card_of(ada), right=False)
    assert "Clear the sign-in wait" in room.teacher.get(room.url()).text
    room.act(ada, "clear")
    assert sign_in_delays.admit(cards.card_of(ada), right=True)


def test_the_summary_puts_first_the_fact_that_most_children_missed(room):
    room.play(3)
    ada, ben, cleo = room.children[:3]
    for child, fact, given in [
        (ada, "6x7", 48),
        (ada, "7x8", 54),
        (ben, "7x8", 54),
        (cleo, "7x8", 56),
        (cleo, "2x5", 10),
    ]:
        room.answers(child, fact, given)
    summary = room.control("end").text
    assert [
        (row.fact.key, [c.child for c in row.children], row.misses, row.first_tries, row.commonest)
        for row in summary_of(room.session).reteach
    ] == [("7x8", [ada, ben], 2, 3, "7 × 8 = 54"), ("6x7", [ada], 1, 1, "6 × 7 = 48")]
    assert "7 × 8 = 56" in summary
    assert "2 of 5" in summary


def test_names_stay_text(room):
    ada = room.children[0]
    ada.display_name = "<img src=x>"
    ada.save()
    room.open(**{"class-operation": "div"})
    pages = [room.tablet(ada).get(room.url("wait"))]
    pages += [room.teacher.get(room.url(name)) for name in ("", "projector", "seats")]
    for page in pages:
        assert "&lt;img src=x&gt;" in page.text
        assert "<img src=x>" not in page.text


def test_a_tables_push_is_stamped_before_its_tiles_are_read(room, monkeypatch):
    """Or a slow thread's old tiles would outrank a quicker one's newer tiles."""
    room.play(2)
    child, stamps, read = room.children[0], [], screens.tile_of

    def push():
        html = screens.room_table(room.session, room.member(child).table, room.table(child))
        stamps.append(int(re.search(r'data-stamp="(\d+)"', html)[1]))

    def read_and_be_overtaken(*arguments):
        tile = read(*arguments)
        monkeypatch.undo()
        push()
        return tile

    monkeypatch.setattr(screens, "tile_of", read_and_be_overtaken)
    push()

    newer, overtaken = stamps
    assert overtaken < newer
