"""A whole site in its own folder, used only through its commands and over HTTP."""

import json
import re
import subprocess
import uuid
from random import Random

import httpx

from benchmarks.school import choosing
from benchmarks.school.wire import CSRF
from tests.serving import COMMAND, ROOT, ServeProcess

TEA_PARTY_BUTTON = re.compile(
    r"""id="(?:draw|choice-1|carry-on)"[^>]* data-move='([^']+)'(?![^>]*disabled)"""
)


class Site:
    def __init__(self, folder, **variables):
        folder.mkdir(exist_ok=True)
        self.data = folder / "data"
        self.server = ServeProcess(folder / "log", SLEEPINGQUEENS_DATA_DIR=self.data, **variables)

    def run(self, *arguments, code=0):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            env=self.server.environment,
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    def python(self, expression, imports="pass"):
        code = f"import json; {imports}; print(json.dumps({expression}, default=str))"
        return json.loads(self.run("shell", "-v0", "-c", code))

    def rows(self):
        return self.python("every_row()", "from tests.sites.contents import every_row")


class Tablet:
    def __init__(self, server, session, address):
        cookies = {"sessionid": session, "csrftoken": CSRF}
        headers = {"X-CSRFToken": CSRF, "HX-Request": "true"}
        self.http = httpx.Client(
            base_url=server.url, cookies=cookies, headers=headers, trust_env=False, timeout=60
        )
        self.address = address

    def frame(self):
        return self.http.get(self.address).raise_for_status().text

    def next_request(self):
        frame = self.frame()
        sent = {"version": version_of(frame), "submission": uuid.uuid4().hex}
        if "data-owes" in frame:
            return f"{self.address}lantern/", choosing.answer(frame, Random(0)) | sent
        answer = None if 'id="lamp"' in frame else choosing.answer(frame, Random(0))
        button = TEA_PARTY_BUTTON.search(frame)
        form = answer or ({"move": button[1]} if button else choosing.move(frame, Random(0)))
        return f"{self.address}{'answer' if answer else 'move'}/", form | sent

    def act(self):
        path, form = self.next_request()
        return self.http.post(path, data=form)

    def make_a_move(self):
        before = version_of(self.frame())
        for _ in range(40):
            reply = self.act().raise_for_status()
            frame = self.frame() if reply.url.path.endswith("/lantern/") else reply.text
            if (version := version_of(frame)) != before:
                return version
        raise AssertionError(f"No move was made:\n{frame}")

    def stream(self):
        return self.http.stream("GET", f"/live/table/{self.address.split('/')[2]}")


def session_after(server, path, **fields):
    """Signs in by a form, and returns the session's key."""
    with httpx.Client(cookies={"csrftoken": CSRF}, trust_env=False, timeout=60) as http:
        reply = http.post(server.url + path, data=fields | {"csrfmiddlewaretoken": CSRF})
    return reply.cookies["sessionid"]


def version_of(frame):
    return int(re.search(r'data-version="(\d+)"', frame)[1])


def wait_for_version(lines, version):
    """Gives up after three heartbeats."""
    heartbeats = 0
    for line in lines:
        heartbeats += line == "event: heartbeat"
        assert heartbeats < 3, f"version {version} never came"
        if "data-version" in line and version_of(line) >= version:
            return
    raise AssertionError("the stream ended")
