"""Run inside a site's own process, by `Site.python`."""

from django.test import override_settings

from tests.factories import AdultFactory
from tests.games.classroom.room import Room


@override_settings(ALLOWED_HOSTS=["testserver"])
def lesson():
    """Returns the teacher's session, and the address of Hide names."""
    room = Room(AdultFactory(email="hider@example.org"), 1)
    room.open()
    return room.teacher.session.session_key, room.url("names")
