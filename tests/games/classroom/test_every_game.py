import pytest

from games.classroom.models import Stage
from games.classroom.rule_sets import rule_sets
from games.models import Game
from games.tables.kinds import KINDS
from tests.games.classroom.room import lands_at


@pytest.mark.parametrize("name", KINDS)
def test_a_session_runs_from_start_to_summary(name, room, teacher, clock):
    kind = KINDS[name]
    key = next(key for key, each in rule_sets(teacher).items() if each.kind is kind)
    most = kind.players[-1]
    assert f"seats {kind.players[0]} to {most}" in room.open(rule_set=key, table_size=most + 1).text

    choices = {"class-operation": "mul", "class-tables": "7"}
    tablets = room.play(2, rule_set=key, table_size=most, **choices)
    ada, ben, late = room.children[:3]
    assert lands_at(room.tablet(late)) == lands_at(tablets[0])
    seats = [seat for seat in room.table(ada).seats if seat.child]
    assert [[level.tables for level in seat.plan.levels] for seat in seats] == [[(7,)]] * 3

    room.act(ben, "remove")
    room.finish_game(ada)
    lands_at(tablets[0])
    assert set(room.seated(ada)) == {ada, late, None}
    assert list(Game.objects.values_list("kind", flat=True)) == [name, name]
    assert room.teacher.get(room.table(ada).game.get_absolute_url()).status_code == 200

    clock.passes(minutes=20)
    assert "Table 1" in room.teacher.get(room.url(), headers={"HX-Request": "true"}).text
    assert room.session.time_called
    clock.passes(minutes=3)
    assert "Session summary" in room.teacher.get(room.url(), follow=True).text
    assert room.session.stage is Stage.ENDED
    assert not Game.objects.filter(finished_at=None).exists()
