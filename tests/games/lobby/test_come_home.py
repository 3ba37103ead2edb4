import uuid

from games.models import Game
from lessons.maths.facts import Fact
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.models import Outcome, Source
from lessons.practice.plans import set_plan
from lessons.recording import record
from sleepingqueens.live import hub
from tests.cast import adult_client, child_client
from tests.factories import ActivityFactory
from tests.games.classroom.room import DEFAULTS, Room
from tests.games.house_rules.steps import choose
from tests.games.tables.staging import state_of
from tests.markup import tight


def test_home_shows_each_child_their_own_stars(child, sibling):
    attempt = {"fact": Fact.of(Operation.ADD, 2, 3), "text": "2 + 3 = 5", "outcome": Outcome.RIGHT}
    record(child, ActivityFactory().pk, Source.BUILT, uuid.uuid4(), **attempt)

    assert ">1 star<" in tight(child_client(child).get("/play/").text)
    assert ">0 stars<" in tight(child_client(sibling).get("/play/").text)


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


def test_opening_a_session_rings_the_homes_of_its_class_alone(
    teacher, classroom, child, sibling, monkeypatch, django_capture_on_commit_callbacks
):
    rung = []
    monkeypatch.setattr(hub, "publish", lambda topic, key, *_: rung.append((topic, key)))

    with django_capture_on_commit_callbacks(execute=True):
        adult_client(teacher).post(f"/classes/{classroom.pk}/sessions/new/", DEFAULTS)

    homes = {key for topic, key in rung if topic == "home"}
    assert homes == {str(child.pk), f"adult-{teacher.pk}"}


def test_a_home_left_open_for_somebody_else_is_sent_to_the_front(child, sibling):
    poll = child_client(child).get("/play/invitations/", {"of": sibling.pk})

    assert poll["HX-Redirect"] == "/"
