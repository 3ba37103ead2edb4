"""A whole class of simulated children, two to a tablet."""

import re
import uuid
from random import Random

from games.classroom.summary import summary_of
from games.queens.bots import bot_move
from games.queens.view import seat_view
from games.tables.table import load_table
from lessons.models import Attempt
from tests.games.classroom.room import Room, lands_at
from tests.games.tables.staging import answer, post, send


def play_until_each_has_done_maths(game, tablet_of, by_name, sent):
    """Whoever the cover screen calls for takes the tablet, and `sent` notes what they send."""
    chance = Random(1)
    children = {seat.child_id for seat in load_table(game.pk).seats}
    while (table := load_table(game.pk)).actor is not None:
        if children <= set(Attempt.objects.filter(outcome="right").values_list("child", flat=True)):
            return
        tablet = tablet_of[table.seats[table.actor].child]
        page = tablet.get(game.get_absolute_url(), headers={"HX-Request": "true"}).text
        if called := re.search(r"Pass it to (Pupil \d+)", page):
            holder = by_name[called[1]]
            page = post(tablet, game, "lift").text
        submission = uuid.uuid4()
        sent[submission] = holder
        if table.seats[table.actor].question_id:
            assert holder.display_name in re.search(r'id="asker">(.*?)</p>', page, re.S)[1]
            answer(tablet, game, seat=table.actor, submission=submission, milliseconds=4000)
        else:
            move = bot_move(
                "clever", seat_view(table.state, table.actor), table.state.remembered, chance
            )
            send(tablet, game, move, submission=submission)


def test_28_children_on_14_tablets_are_each_credited_with_their_own_maths(teacher):
    room = Room(teacher, 28)
    room.open()
    pairs = list(zip(room.children[::2], room.children[1::2], strict=True))
    tablet_of = {}
    for pair in pairs:
        tablet_of |= dict.fromkeys(pair, room.tablet(*pair))
    room.control("start")

    games = [table.game for table in room.session.tables.all()]
    assert len(games) == 7
    for first, second in pairs:
        seated = room.seated(first)
        assert abs(seated.index(first) - seated.index(second)) == 1
        assert lands_at(tablet_of[first]) == room.table(first).game.get_absolute_url()

    sent = {}
    by_name = {child.display_name: child for child in room.children}
    for game in games:
        play_until_each_has_done_maths(game, tablet_of, by_name, sent)

    attempts = list(Attempt.objects.filter(outcome="right"))
    assert {attempt.child for attempt in attempts} == set(room.children)
    assert [each.child for each in attempts] == [sent[each.submission] for each in attempts]
    room.control("end")
    assert {who.child: score.stars for who, score in summary_of(room.session).scores.items()} == {
        child: sum(attempt.child == child for attempt in attempts) for child in room.children
    }
