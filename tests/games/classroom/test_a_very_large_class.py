from urllib.parse import urlencode

from tests.games.classroom.room import DEFAULTS, Room


def test_a_session_opens_for_a_class_of_four_hundred(teacher):
    room = Room(teacher, 400)
    names = ("operation", "tables", "within")
    form = DEFAULTS | {f"child-{c.pk}-{name}": "" for c in room.children for name in names}
    form[f"child-{room.children[-1].pk}-operation"] = "mul"

    room.teacher.post(room.new_url, urlencode(form), "application/x-www-form-urlencoded")

    assert room.session.members.count() == 400
    assert room.member(room.children[-1]).today.operations == ("mul",)
