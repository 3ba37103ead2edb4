import uuid

from games.models import Game
from lessons.maths.facts import Fact
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.plans import set_plan
from lessons.recording import record
from tests.cast import child_client
from tests.factories import ActivityFactory
from tests.games.classroom.room import Room
from tests.games.house_rules.steps import choose
from tests.games.tables.staging import state_of


def test_home_shows_each_child_their_own_stars(child, sibling):
    attempt = {"fact": Fact.of(Operation.ADD, 2, 3), "text": "2 + 3 = 5", "outcome": Outcome.RIGHT}
    record(child, ActivityFactory().pk, Source.BUILT, uuid.uuid4(), **attempt)

    assert ">1 star<" in child_client(child).get("/play/").text
    assert ">0 stars<" in child_client(sibling).get("/play/").text


def test_a_class_tablet_follows_the_classs_plan_and_locks(teacher, classroom, parent, child):
    set_plan(child, default_plan([Operation.ADD]))
    set_plan(child, default_plan([Operation.MUL]), classroom)
    choose(parent, parent.families.get(), "practice")
    choose(teacher, classroom, "practice", locked=["operations"])
    tablet = child_client(child)
    session = tablet.session
    session["classroom"] = classroom.pk
    session.save()

    tablet.post("/play-now/", {"operation": "div"})
    tablet.post("/play-now/", {"operation": "own"})

    assert state_of(Game.objects.get()).seats[0].operations == (Operation.MUL,)


def test_home_and_its_poll_lead_to_the_classs_session(teacher):
    (tablet,) = Room(teacher, 2).play(1)

    assert tablet.get("/play/invitations/")["HX-Redirect"] == tablet.get("/play/").url
