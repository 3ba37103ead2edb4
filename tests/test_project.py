"""The docs and the pins keep up with the code."""

import re
import tomllib

from django.core.management import get_commands
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.serving import ROOT

PACKAGES = ("sleepingqueens", "lessons", "games")
REFERENCE = (ROOT / "docs" / "commands.md").read_text("utf-8")


def test_every_setting_is_in_the_reference():
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("sleepingqueens/**/*.py"))
    pattern = r"SLEEPINGQUEENS_[A-Z_]*[A-Z]\b"
    assert set(re.findall(pattern, source)) == set(re.findall(pattern, REFERENCE))


def test_every_command_is_in_the_reference():
    ours = {name for name, app in get_commands().items() if app.startswith(PACKAGES)}
    assert "serve" in ours
    assert ours <= set(re.findall(r"^### `(\w+)", REFERENCE, re.MULTILINE))


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for file, dependencies in {
        "requirements.txt": project["dependencies"],
        "requirements-dev.txt": project["optional-dependencies"]["postgres"],
    }.items():
        lines = (ROOT / file).read_text("utf-8").splitlines()
        pinned = [line.split(";")[0] for line in lines if not line.startswith(("#", "-r"))]
        pins = dict(line.split("==") for line in pinned)
        pins = {canonicalize_name(name): version for name, version in pins.items()}
        for dependency in map(Requirement, dependencies):
            assert pins[canonicalize_name(dependency.name)] in dependency.specifier


def test_every_link_in_the_manual_leads_to_a_page_and_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    broken = []
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert not broken
