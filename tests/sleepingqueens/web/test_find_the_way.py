import re
import struct

import pytest
from django.urls import reverse

from sleepingqueens.accounts import staff
from sleepingqueens.server import tablet_switch
from tests.cast import adult_client
from tests.factories import AdultFactory


def links_in(page, kind):
    found = re.search(rf'<nav class="{kind}".*?</nav>', page.text, re.DOTALL)
    return re.findall(r'href="([^"]+)"\s+aria-current="(\w+)"', found[0]) if found else []


@pytest.mark.parametrize(
    ("who", "route", "count"),
    [
        ("lead", "school", 5),
        ("teacher", "classroom", 5),
        ("teacher", "child_report", 4),
        ("parent", "child_report", 4),
    ],
)
def test_every_page_has_the_same_tabs_and_marks_its_own(
    request, school, classroom, child, who, route, count
):
    staff.bring_in(classroom, school)
    client = adult_client(request.getfixturevalue(who))
    subject = {"school": school, "classroom": classroom, "child_report": child}[route]
    tabs = [
        address for address, _ in links_in(client.get(reverse(route, args=[subject.pk])), "tabs")
    ]

    assert len(tabs) == count
    for tab in tabs:
        for address in [each for each, _ in links_in(client.get(tab), "leaves")] or [tab]:
            page = client.get(address)
            assert links_in(page, "tabs") == [(each, str(each == tab).lower()) for each in tabs], (
                address
            )
            assert [each for each, mark in links_in(page, "leaves") if mark == "page"] in (
                [],
                [address],
            )


def test_the_manifests_icons_are_the_size_that_it_says(client, db):
    manifest = client.get(
        re.search(r'rel="manifest" href="([^"]+)', client.get("/").text)[1]
    ).json()

    assert manifest["start_url"] == "/"
    for icon in manifest["icons"]:
        size = struct.unpack(">II", client.get(icon["src"]).getvalue()[16:24])
        assert "{}x{}".format(*size) == icon["sizes"]


def test_the_tablet_switch_is_only_on_the_serving_computer(db, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(tablet_switch, "installed", switch := tablet_switch.Switch(8000))
    far = {"REMOTE_ADDR": "192.0.2.9", "HTTP_HOST": "localhost", "follow": True}

    page = adult_client(AdultFactory(is_admin=True)).post(
        reverse("let_tablets_in"), {"on": ""}, **far
    )

    assert "on the computer that runs the site" in page.text
    assert not switch.is_on
