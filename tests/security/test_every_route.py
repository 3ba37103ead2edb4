import pytest
from django.test import Client

from tests.security.visiting import Visit, address, routes, send

# A mail program's Unsubscribe button has no cookie and no token (RFC 8058).
WITHOUT_CSRF = {"unsubscribe"}
STRICT = {
    "default-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    "object-src 'none'",
}


def policy(response):
    return set(response.headers.get("Content-Security-Policy", "").split("; "))


@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_every_route_refuses_a_change_without_its_csrf_token(world, method):
    world.clients["teacher"] = Client(enforce_csrf_checks=True)
    world.cookies["teacher"] += f"; csrftoken={'a' * 32}"
    accepted = set()
    for name, parameters in routes():
        response = send(world, Visit("teacher", method, address(world, name, parameters)))
        if response.status_code != 403 or b"That page fell asleep" not in response.body:
            accepted.add(name)
    assert accepted == WITHOUT_CSRF


def test_every_kind_of_response_carries_the_strict_policy(world, settings):
    def get(url, who="teacher", **headers):
        return send(world, Visit(who, "GET", url), **headers)

    responses = [get(address(world, *route)) for route in routes()]
    picture = Client().get("/static/art/queens.svg")
    responses += [
        picture,
        Client().get("/static/art/queens.svg", headers={"If-None-Match": picture["ETag"]}),
        get("/family"),
        get("/", HTTP_HOST="elsewhere.example"),
        get(address(world, "table", ["game_id"]), "child", HTTP_HX_REQUEST="true"),
        Client(enforce_csrf_checks=True).post("/join/"),
        Client().post("/join/", {"code": "x" * 3_000_000}),
    ]
    settings.SECURE_SSL_REDIRECT = True
    responses.append(Client().get("/"))
    statuses = {each.status_code for each in responses}
    assert statuses >= {200, 301, 302, 304, 400, 403, 404, 405, 413}
    assert [each.request["PATH_INFO"] for each in responses if policy(each) != STRICT] == []


@pytest.mark.parametrize("elsewhere", ["http://[", "https://elsewhere.example/"])
def test_signing_in_leads_only_to_this_site(world, elsewhere):
    fields = {"login": "parent@example.org", "password": "only for tests", "next": elsewhere}
    assert send(world, Visit("guest", "POST", "/accounts/login/", fields)).url == "/family/"


@pytest.mark.django_db
def test_a_character_set_that_can_spell_a_surrogate_is_refused(client):
    body = '--x\r\nContent-Disposition: form-data; name="link"\r\n\r\n+2AA-\r\n--x--\r\n'
    kind = "multipart/form-data; boundary=x; charset=utf-7"
    assert client.generic("POST", "/link/", body, kind).status_code == 400
    assert client.get("/join/?code=%2B2AA-", CONTENT_TYPE=kind).status_code == 400
