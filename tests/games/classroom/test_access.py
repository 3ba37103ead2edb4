from django.test import Client
from django.urls import reverse

from games.classroom.models import Stage
from tests.cast import adult_client, child_client


def teachers_requests(room):
    child = room.children[0].pk
    pages = [room.url(name) for name in ("", "projector", "summary", "seats")]
    pages += [room.new_url, room.url("child", child)]
    return [("get", url, {}) for url in pages] + [
        ("post", room.new_url, {"again": ""}),
        ("post", room.url("control"), {"action": "end"}),
        ("post", room.url("names"), {"hide": "yes"}),
        ("post", room.url("seats"), {}),
        ("post", room.url("child", child), {"operation": "div"}),
        ("post", room.url("child_act", child), {"action": "remove"}),
    ]


def test_only_the_classes_teachers_reach_a_session(room, other_teacher):
    tablet = room.play(2)[0]
    outsider = adult_client(other_teacher)
    for method, url, data in teachers_requests(room):
        assert getattr(outsider, method)(url, data).status_code == 404, url
        for client in (tablet, Client()):
            assert getattr(client, method)(url, data).url.startswith(reverse("account_login")), url
    assert room.session.stage is Stage.PLAYING
    assert room.member(room.children[0]).is_here


def test_a_child_of_another_class_is_out_of_reach_both_ways(room, other_child):
    room.play(2)
    assert child_client(other_child).get(room.url("wait")).status_code == 404
    assert child_client(other_child).post(room.url("wait")).status_code == 404
    assert room.teacher.get(room.url("child", other_child.pk)).status_code == 404
    assert room.act(other_child, "clear").status_code == 404


def test_only_the_teacher_looks_in_and_sees_no_hand(room, other_teacher):
    tablets = room.play(8)
    ada = room.children[0]
    url = room.table(ada).game.get_absolute_url()
    elsewhere = next(n for n, child in enumerate(room.children) if child not in room.seated(ada))
    assert 'data-card="' in tablets[0].get(url).text
    looking = room.teacher.get(url)
    assert looking.status_code == 200
    assert 'data-card="' not in looking.text
    assert adult_client(other_teacher).get(url).status_code == 404
    assert tablets[elsewhere].get(url).status_code == 404
