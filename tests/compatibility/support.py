"""What the oldest supported browsers lack, by MDN's compatibility data."""

import json
from functools import cache

import pytest

from tests.serving import ROOT

# As in docs/playing.md, and as the notice in base.css tells them from older ones.
FLOOR = {"safari": "15.6", "safari_ios": "15.6", "chrome": "108", "firefox": "121"}
# scripts/test puts it here.
DATA = ROOT / ".venv/compat/node_modules/@mdn/browser-compat-data/data.json"


@cache
def features():
    """Each feature's support by browser, under a name such as "api.Element.animate"."""
    if not DATA.exists():
        pytest.skip("No browser compatibility data. Put npm on PATH, and run scripts/test.")
    data = json.loads(DATA.read_bytes())
    return dict(
        each for root in ("api", "css", "html", "javascript") for each in _walk(data[root], root)
    )


def _walk(node, name):
    for key, child in node.items():
        if key == "__compat":
            yield name, {browser: child["support"].get(browser, []) for browser in FLOOR}
        else:
            yield from _walk(child, f"{name}.{key}")


def lacks(feature, *, prefix=None, floor=FLOOR):
    """Whether a browser of the floor lacks it. Of a name that is no feature, it says no."""
    support = features().get(feature)
    return bool(support) and not all(
        any(_covers(entry, version, prefix) for entry in _listed(support[browser]))
        for browser, version in floor.items()
    )


def _listed(entries):
    return entries if isinstance(entries, list) else [entries]


def _covers(entry, version, prefix):
    if "flags" in entry or "alternative_name" in entry or entry.get("prefix") not in (None, prefix):
        return False
    return (
        _number(entry["version_added"]) <= _number(version) < _number(entry.get("version_removed"))
    )


def _number(version):
    if not version or version == "preview":
        return (10_000,)
    return tuple(map(int, version.lstrip("≤").split(".")))
