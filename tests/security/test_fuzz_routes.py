"""Every route, as somebody who may use it, with what its forms send and then with that spoilt."""

import re
import traceback
import uuid
from random import Random
from urllib.parse import urlsplit

import pytest
from django.core.cache import cache
from django.urls import resolve

from games.queens.moves import King
from games.tables.new_game import bot_seat, child_seat
from lessons.questions import check_ups
from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import door
from sleepingqueens.guardians import codes
from tests.factories import ChildFactory, ClassroomFactory
from tests.games.tables import staging
from tests.security.forms_in import forms_in
from tests.security.nasty import EFFORT, OTHERS, SEED, WORST, spoilt_text
from tests.security.visiting import Visit, address, fields_read, routes, send

PEOPLE = ("teacher", "parent", "child", "admin", "guest")
MOVES = [
    '{"type":"king","place":0}',
    '{"type":"equation","tokens":[2,"add",3,"=",5]}',
    '{"type":"discard","cards":["2"]}',
    '{"type":"potion","queen":"cake","place":1}',
]


def is_admitted(response):
    elsewhere = response.headers.get("Location", "").startswith("/accounts/login/")
    return response.status_code not in (403, 404, 405) and not elsewhere


def kind_of(visit):
    """Visits of one kind differ only in their rows or values."""
    action = tuple(visit.fields.get("action", ()))
    names = frozenset(re.sub(r"[\d-]+|[0-9a-f-]{36}", "", name) for name in visit.fields)
    return visit.method, resolve(urlsplit(visit.url).path).route, names, action


def found_visits(world, method):
    """One for each route that takes `method`, and one for each different form on any page."""
    visits, forms = [], {}

    def note_forms(visit, response):
        if "html" in response.headers.get("Content-Type", ""):
            for form in forms_in(response.body.decode(), visit.url):
                forms.setdefault(kind_of(found := Visit(visit.who, *form)), found)

    for route in routes():
        url, others = address(world, *route), []
        for who in PEOPLE:
            page = send(world, visit := Visit(who, "GET", url))
            if page.status_code == 200:
                note_forms(visit, page)
                others = [who]
                break
            if is_admitted(page) or page.status_code == 405:
                others.append(who)
        tried = ((visit := Visit(who, method, url), send(world, visit)) for who in others)
        admitted = [(each, answer.status_code) for each, answer in tried if is_admitted(answer)]
        visits += [each for each, _ in admitted if each.who != "admin" or len(admitted) == 1][:3]
    for visit in (*special_visits(world), *forms.values()):
        # Previews and confirmations are forms that only another form leads to.
        forms.setdefault(kind_of(visit), visit)
        if method == "POST" or visit.method == "GET":
            note_forms(visit, send(world, visit))
    filled = [each for each in (*forms.values(), *special_visits(world)) if each.method == method]
    covered = {(each.who, each.url) for each in filled}
    return [each for each in visits if (each.who, each.url) not in covered] + filled


def special_visits(world):
    """What scripts send, and pages that need a link opened first."""
    sent = {"version": ["0"], "submission": [str(uuid.UUID(int=1))], "milliseconds": ["2500"]}
    for move in MOVES:
        yield Visit("child", "POST", f"{world.at_turn}move/", sent | {"move": [move]})
    answer = {"question": [str(world.question.pk)], "answer": ["7"]}
    yield Visit("child", "POST", f"{world.at_question}answer/", sent | answer)
    yield Visit(
        "guest", "POST", "/accounts/login/", {"login": ["a@example.org"], "password": ["x"]}
    )
    yield from (
        Visit(who, "POST", world.url(name), {key: [str(value)] for key, value in fields.items()})
        for who, name, fields in world.other_posts
    )
    yield Visit("child", "POST", "/tables/new/", {"seat": [str(world.child.pk), "sleepy"]})
    account = {"email": ["new@example.org"], "password": ["only for tests"], "time_zone": ["UTC"]}
    for url in ("/accounts/signup/", "/accounts/password/new/", "/guardian/join/"):
        yield Visit("guest", "POST", url, account)


@pytest.fixture
def busy_world(world, child, classroom, other_parent):
    door.open_door(classroom)
    Site.objects.update_or_create(pk=1, defaults={"sign_up_open": True})
    guest = world.clients["guest"]
    guest.post("/link/", {"link": invitations.issue_reset(other_parent)})
    slip = codes.issue(classroom, [child])[0]
    guest.post("/guardian/", {"link": codes.text_of(slip, Site.load())})
    world.cookies["guest"] = f"sessionid={guest.session.session_key}"
    position = "0: king 2 3 5 potion\n1: 1 1 4 6 8"
    turn, asking = (
        staging.staged(position, [child_seat(child), bot_seat("clever")], questions=questions)
        for questions in (0, 1)
    )
    staging.send(world.clients["child"], asking, King(0))
    world.at_turn, world.at_question = turn.get_absolute_url(), asking.get_absolute_url()
    world.question = staging.question_of(asking)
    world.child = child
    world.url = lambda name: address(world, name, dict(routes())[name])
    second_class = ClassroomFactory(teachers=classroom.teachers.all())
    facts = {"fact": "7x8", "child": child.pk}
    answer = {"question": check_ups.question_due(child).pk, "answer": 7, "milliseconds": 2500}
    world.other_posts = [
        *(("teacher", name, facts) for name in ("focus_class", "assign_class_facts")),
        *(("parent", name, facts) for name in ("focus_child", "assign_child_facts")),
        ("teacher", "merge_pupil", {"duplicate": classroom.children.exclude(pk=child.pk)[0].pk}),
        ("teacher", "session_control", {"action": "start"}),
        ("child", "take_check_up", answer | {"submission": uuid.UUID(int=2)}),
    ]
    world.arguments["session_new", "classroom_id"] = second_class.pk
    second_class.children.add(ChildFactory())
    return world


def spoilt(fields, name, chance, *, first_time):
    """`fields` with that one missing, repeated, odd or nearly right."""
    good = fields.get(name) or [""]
    yield from (fields | {name: [value]} for value in WORST if first_time)
    for _ in range(EFFORT if first_time else EFFORT - 1):
        odd, near = chance.choice(OTHERS), spoilt_text(good[0], chance)
        for values in chance.sample([[odd], [odd], [near], [], [*good, odd], good * 3], 2):
            yield fields | {name: values}


@pytest.mark.parametrize("method", ["POST", "GET"])
def test_no_input_makes_any_route_fail(busy_world, method, monkeypatch):
    # A backup reads no input, and opens a transaction of its own, which it cannot inside a test's.
    monkeypatch.setattr("sleepingqueens.backups.files.back_up", lambda target: target.touch())
    world, faults, met, sent = busy_world, {}, set(), 0
    visits = found_visits(world, method)
    for visit in visits:
        route = kind_of(visit)[1]
        chance = Random(f"{SEED} {route} {sorted(visit.fields)}")
        with fields_read(monkeypatch) as read:
            responses = [(visit.fields, send(world, visit))]
        # A POST's query string is read as a GET's is, and fuzzed there.
        query = id(responses[0][1].wsgi_request.GET) if method == "POST" else None
        names = {name for source, name in read if source != query}
        for name in sorted((names | set(visit.fields)) - {"csrfmiddlewaretoken"}):
            kind = route, re.sub(r"[0-9a-f-]{36}|\d+", "", name)
            for fields in spoilt(visit.fields, name, chance, first_time=kind not in met):
                # Or a limit would soon answer in the view's place.
                cache.clear()
                fragment = {"HTTP_HX_REQUEST": "true"} if chance.random() < 0.1 else {}
                responses.append(({name: fields[name]}, send(world, visit, fields, **fragment)))
            met.add(kind)
        sent += len(responses)
        for fields, response in responses:
            if response.status_code >= 500:
                faults.setdefault((route, cause_of(response)), f"{visit.who} {fields!r:.90}")
    print(
        f"{sent} requests, {len({kind_of(each)[1] for each in visits})} routes, {len(met)} fields"
    )
    assert not faults, "\n".join(f"{route} {how}: {why}" for (route, why), how in faults.items())
    assert {name for _, name in met} >= ({"move", "draft"} if method == "POST" else {"class"})


def test_no_address_makes_any_route_fail(world):
    failed = []
    for name, parameters in routes():
        url = address(world, name, parameters)
        for value in (str(world.argument(name, each)) for each in parameters):
            for bad in ("9" * 30, "%00", "%ED%A0%80", uuid.UUID(int=0)):
                spoilt_url = url.replace(f"/{value}/", f"/{bad}/", 1)
                for method in ("GET", "POST") if bad == "9" * 30 else ("GET",):
                    if send(world, Visit("teacher", method, spoilt_url)).status_code >= 500:
                        failed.append(f"{method} {spoilt_url}")
    assert failed == []


def cause_of(response):
    if not response.exc_info:
        return str(response.status_code)
    _, error, trace = response.exc_info
    ours = [each for each in traceback.extract_tb(trace) if "site-packages" not in each.filename]
    return f"{error!r:.60} at {ours[-1].filename}:{ours[-1].lineno}" if ours else f"{error!r:.60}"
