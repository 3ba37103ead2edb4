"""What a program may rely on is still there. docs/contributing.md makes the promise."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from sleepingqueens import __version__
from tests.promises.python_names import PURE, listed
from tests.promises.surface import RELEASES, breaks, routes, surface
from tests.serving import ROOT

STORED = {file.stem for file in RELEASES.glob("*.json")}
# A file, a change to it, and what must then be reported.
BREAKS = [
    ("games/queens/engine.py", r"\bseat\b", "player", "Gone: games.queens.engine.apply(seat=)"),
    (
        "docs/contributing.md",
        "`find_equations`",
        "none",
        "Gone: lessons.maths.finder.find_equations",
    ),
    ("games/queens/moves.py", '"equation"', '"sum"', "Gone: stored queens move<type=equation>"),
    ("games/queens/events.py", '"stole"', '"took"', "Gone: stored queens events[]<type=stole>"),
    ("games/teaparty/events.py", '"fairy"', '"elf"', "Gone: stored teaparty events[]<type=fairy>"),
    (
        "games/queens/moves.py",
        "    block: bool",
        "    block: bool\n    card: str",
        "Newly needed by stored queens move<type=defend>: card",
    ),
    (
        "games/management/commands/simulate.py",
        '"--seed"',
        '"--start"',
        "Gone: command simulate --seed with a value",
    ),
    (
        "lessons/exports/sheets.py",
        " help_shown seconds",
        " seconds",
        "Gone: export attempts column 14 help_shown",
    ),
    ("games/classroom/streams.py", '"projector"', '"board"', "Gone: route /live/projector/KEY"),
]


def python(*arguments, folder=ROOT):
    run = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    return run.stdout.decode()


def without_django(program):
    return python("-c", f"import sys; sys.modules['django'] = None\n{program}")


def released(version):
    return json.loads((RELEASES / f"{version}.json").read_text("utf-8"))


@pytest.mark.parametrize("version", sorted(STORED | {__version__}))
def test_all_that_a_release_offered_is_still_here(version):
    assert breaks(released(version), surface()) == []


def test_each_kind_of_break_is_noticed(tmp_path):
    for folder in "sleepingqueens", "lessons", "games", "docs", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file, pattern, replacement, _ in BREAKS:
        text = (tmp_path / file).read_text("utf-8")
        (tmp_path / file).write_text(re.sub(pattern, replacement, text), "utf-8")

    broken = json.loads(python("-X", "utf8", "-m", "tests.promises.surface", folder=tmp_path))

    assert {told for *_, told in BREAKS} - set(breaks(released("0.1.0"), broken)) == set()


def test_the_pure_names_import_without_django():
    names = listed(PURE)
    assert len({module for module, _ in names}) == PURE.count("\n| `") > 0

    without_django("\n".join(f"from {module} import {name}" for module, name in names))


def test_the_example_plays_a_game():
    example = re.search(r"```python\n(.*?)```", PURE, re.DOTALL)[1]

    assert re.fullmatch(r"Won by seat( [01])+\r?\n", without_django(example))


def test_the_routes_are_those_listed():
    """Add a line for a new route, and say who may use it in test_route_access.py."""
    listed_routes = (ROOT / "tests" / "routes.txt").read_text("utf-8").splitlines()

    assert set(routes()) == set(listed_routes)
