"""What a program may rely on is still there. docs/contributing.md makes the promise."""

import re
import subprocess
import sys

from django.urls import URLResolver, get_resolver

from tests.serving import ROOT

GUIDE = (ROOT / "docs" / "contributing.md").read_text("utf-8")
PUBLIC = GUIDE.partition("## Public Python names")[2]


def without_django(program):
    program = f"import sys; sys.modules['django'] = None\n{program}"
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def routes(patterns, prefix="/"):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, f"{prefix}{each.pattern}")
        else:
            yield f"{prefix}{each.pattern} {each.name}"


def test_every_public_name_imports():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+) \|$", PUBLIC, re.MULTILINE)
    assert len(rows) == PUBLIC.count("\n| `") > 0

    without_django("\n".join(f"from {m} import {names.replace('`', '')}" for m, names in rows))


def test_the_example_plays_a_game():
    example = re.search(r"```python\n(.*?)```", PUBLIC, re.DOTALL)[1]

    assert re.fullmatch(r"Won by seat( [01])+\n", without_django(example))


def test_the_routes_are_those_listed():
    """Add a line for a new route. A released line is never changed or removed."""
    listed = (ROOT / "tests" / "routes.txt").read_text("utf-8").splitlines()

    assert set(routes(get_resolver().url_patterns)) == set(listed)
