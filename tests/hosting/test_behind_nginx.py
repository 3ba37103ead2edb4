import re
import subprocess
import uuid
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from benchmarks.school import choosing
from sleepingqueens.web.addresses import qr_svg
from tests.hosting.nginx import NAME, free_port, nginx
from tests.serving import COMMAND, ROOT, ServeProcess, clean_environment
from tests.sites.site import version_of
from tests.sleepingqueens.live.conftest import Stream

ORIGIN = f"https://{NAME}"
PASSWORD = "eleven sleepy dragons"
SETTINGS = {
    "SLEEPINGQUEENS_HTTPS": "true",
    "SLEEPINGQUEENS_PUBLIC_URL": ORIGIN,
    "SLEEPINGQUEENS_ACCESS_LOG": "true",
}


class Browser(httpx.Client):
    """Connects to loopback, and calls it by the site's name."""

    def __init__(self, port, trust):
        address, headers = f"https://127.0.0.1:{port}", {"Host": NAME, "Origin": ORIGIN}
        super().__init__(
            base_url=address, headers=headers, verify=trust, trust_env=False, timeout=60
        )

    def submit(self, path, files=None, **fields):
        self.get("/join/")
        token = {"csrfmiddlewaretoken": self.cookies["csrftoken"]}
        return self.post(path, data=token | fields, files=files)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    https_port, http_port = free_port(), free_port()
    server = ServeProcess(folder / "site.log", SLEEPINGQUEENS_DATA_DIR=folder / "data", **SETTINGS)
    with (
        server,
        nginx(folder, server.port, https_port, http_port) as trust,
        Browser(https_port, trust) as teacher,
    ):
        set_up_link = re.search(r"\S+/link/#\w+", server.log)[0]
        teacher.submit("/link/", link=set_up_link)
        signed_up = teacher.submit("/accounts/signup/", email="t@example.org", password=PASSWORD)
        assert signed_up.status_code == 302
        yield SimpleNamespace(
            folder=folder,
            server=server,
            teacher=teacher,
            set_up_link=set_up_link,
            plain_url=f"http://127.0.0.1:{http_port}",
            browser=lambda: Browser(https_port, trust),
        )


@pytest.fixture(scope="module")
def poster(site):
    fields = {"name": "Oak", "school_year": 2}
    preview = site.teacher.submit("/classes/new/", names="Quillon Vex", **fields)
    draft = re.search(r'name="draft" value="([^"]+)"', preview.text)[1]
    seen = re.search(r'name="seen" value="([^"]*)"', preview.text)[1]
    assert site.teacher.submit("/classes/new/", draft=draft, seen=seen, save="").status_code == 302
    site.teacher.submit("/classes/1/door/", open="")
    return site.teacher.get("/classes/1/code/").text


def code_on(poster):
    return re.search(r'class="code">([\w ]+)', poster)[1].replace(" ", "")


def test_a_post_needs_its_token_and_the_sites_own_origin(site):
    with site.browser() as guest:
        assert guest.submit("/play-now/", operation="add").status_code == 302
        assert guest.post("/play-now/").status_code == 403
        guest.headers["Origin"] = f"http://{NAME}"
        assert guest.submit("/play-now/", operation="add").status_code == 403


def test_every_cookie_is_for_https_alone(site, poster):
    code = code_on(poster)
    with site.browser() as guest:
        guest.submit("/play-now/", operation="add")
        guest.get(f"/join/{code}/")
        guest.submit("/play-now/", bots="none")
        secure = {cookie.name: cookie.secure for cookie in guest.cookies.jar}
    assert secure == dict.fromkeys(["csrftoken", "sessionid", "class_code", "messages"], True)


def test_plain_http_leads_to_https_and_browsers_are_told_to_stay_there(site):
    for url in (site.plain_url, site.server.url):
        plain = httpx.get(f"{url}/join/", headers={"Host": NAME}, trust_env=False)
        assert (plain.status_code, plain.headers["Location"]) == (301, f"{ORIGIN}/join/")
    assert "max-age=31536000" in site.teacher.get("/").headers["Strict-Transport-Security"]


def test_links_and_the_class_poster_give_the_https_address(site, poster):
    assert f"{ORIGIN}/join/" in poster
    assert qr_svg(f"{ORIGIN}/join/{code_on(poster)}/") in poster
    assert f"{ORIGIN}/link/#" in site.teacher.submit("/family/invite/").text
    assert site.set_up_link.startswith(f"{ORIGIN}/link/#")


def test_a_stream_passes_each_event_on_at_once(site):
    with site.browser() as guest:
        table = guest.submit("/play-now/", operation="add", rules="classic").headers["Location"]
        address = re.search(r'"(/live/[^"]+)"', guest.get(table).text)[1]
        # Buffered, a message's end would wait in nginx for hours of heartbeats.
        with guest.stream("GET", address, timeout=20) as response:
            stream = Stream(response)
            first = stream.message()
            # Any deal may come: a bot's Jester can leave the guest a queen to wake first.
            move = choosing.move(first, Random(0))
            sent = {"version": version_of(first), "submission": uuid.uuid4()}
            moved_to = version_of(guest.submit(f"{table}move/", **sent, **move).text)
            assert moved_to > version_of(first)
            second = stream.message(give_up_after=3)
    assert version_of(second) == moved_to
    before, after = (int(re.search(r'revision="(\d+)"', each)[1]) for each in (first, second))
    assert after > before


def test_a_class_list_that_is_too_big_gets_the_sites_own_reason(site):
    files = {"file": ("list.csv", b"Dev Patel\n" * 500_000)}
    refused = site.teacher.submit("/classes/new/", files=files)
    assert (refused.status_code, "over 2 MB" in refused.text) == (413, True)


def test_no_log_holds_a_name_a_code_or_a_password(site, poster):
    code = code_on(poster)
    with site.browser() as tablet:
        assert "Quillon" in tablet.get(f"/join/{code}/").text
        tablet.get(f"/join/{code}/Quillon/")
        tablet.post(f"/join/{code}/?name=Quillon")
        tablet.submit("/accounts/login/", login="t@example.org", password=PASSWORD)
        session = tablet.cookies["sessionid"]
    logs = "".join(file.read_text() for file in site.folder.glob("*.log"))
    assert "GET /join/<str:code>/ 200" in logs
    assert [each for each in ("Quillon", code, PASSWORD, session) if each in logs] == []


@pytest.mark.parametrize(("https", "clean"), [("true", True), ("false", False)])
def test_djangos_deployment_check_is_clean_in_https_mode(tmp_path, https, clean):
    environment = clean_environment(SLEEPINGQUEENS_DATA_DIR=tmp_path, SLEEPINGQUEENS_HTTPS=https)
    command = [*COMMAND, "check", "--deploy", "--fail-level", "WARNING"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (result.returncode == 0) == clean, result.stderr


def test_the_admin_is_not_offered_unencrypted_passwords(site):
    page = site.teacher.get("/site/").text
    assert ("Invite a parent" in page, "unencrypted" in page) == (True, False)


def test_the_wrapper_for_commands_agrees_with_the_service_unit():
    unit = (ROOT / "deploy" / "sleepingqueens.service").read_text("utf-8")
    wrapper = (ROOT / "deploy" / "sleepingqueens").read_text("utf-8")
    given = dict(re.findall(r"^(\w+)=(.*)", unit, re.MULTILINE))
    program = given["ExecStart"].split()[0]
    assert set(re.findall(r"^\w+=.*", wrapper, re.MULTILINE)) == set(given["Environment"].split())
    assert f"\n. {given['EnvironmentFile']}\n" in wrapper
    assert f"-u {given['User']} -- {program} " in wrapper
