"""Every script, style sheet and template keeps to what the oldest supported browsers have."""

import re

import pytest

from tests.compatibility.markup import missing_from_markup
from tests.compatibility.scripts import missing_from_script
from tests.compatibility.styles import missing_from_style
from tests.compatibility.support import FLOOR, lacks
from tests.serving import ROOT

READERS = {".js": missing_from_script, ".css": missing_from_style, ".html": missing_from_markup}
# Features that a page does as well without, and what happens then.
HARMLESS = {
    "css.at-rules.font-face.size-adjust": "÷ is a twentieth smaller",
    "css.at-rules.page": "the browser's own print margins apply",
    "css.properties.cursor": "a touch screen has no cursor",
    "css.properties.forced-color-adjust": "Safari forces no colours",
    "html.global_attributes.autocapitalize": "codes are read in either case",
    "html.global_attributes.autocorrect": "only touch keyboards correct",
    "html.global_attributes.autofocus": "the field takes a tap",
}


def test_nothing_needs_more_than_the_floor():
    folders = [ROOT / name for name in ("sleepingqueens", "lessons", "games", "templates")]
    files = [file for folder in folders for file in folder.rglob("*") if file.suffix in READERS]
    missing = [
        (feature, f"{file.relative_to(ROOT)}:{line}")
        for file in files
        for line, feature in READERS[file.suffix](file.read_text("utf-8"))
    ]

    assert {file.suffix for file in files} == set(READERS)
    excuses = tuple(HARMLESS)
    harmful = [f"{place} {name}" for name, place in missing if not name.startswith(excuses)]
    assert not harmful, "\n".join(harmful)


@pytest.mark.parametrize(
    ("suffix", "source", "feature"),
    [
        (".js", "form.requestSubmit()", "HTMLFormElement.requestSubmit"),
        (".js", "speech.addEventListener('voiceschanged', f)", "voiceschanged_event"),
        (".js", "cards.toSorted()", "toSorted"),
        (".js", "Object.groupBy(cards, f)", "Object.groupBy"),
        (".js", "AbortSignal.timeout(5)", "AbortSignal.timeout_static"),
        (".js", "navigator.userActivation", "Navigator.userActivation"),
        (".js", "new CompressionStream('gzip')", "CompressionStream"),
        (".js", "requestIdleCallback(f)", "requestIdleCallback"),
        (".js", "text.split(/(?<=a)b/)", "lookbehind_assertion"),
        (".js", "class A { static {} }", "initialization_blocks"),
        (".js", "e.matches(':popover-open')", "popover-open"),
        (".js", "let = = 1", "a syntax error"),
        (".css", "a { --size: min(4px, 9cqw) }", "container_query_length_units"),
        (".css", "a { container-type: size }", "container-type"),
        (".css", "@container (min-width: 1px) { a { top: 0 } }", "at-rules.container"),
        (".css", "@media print { a { place-content: safe center } }", "safe"),
        (".css", "@media (width > 1px) { a { top: 0 } }", "range_syntax"),
        (".css", "a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        (".css", "a { color: rgb(from red r g b) }", "relative_syntax"),
        (".css", "a { text-decoration: underline wavy }", "wavy"),
        (".css", "a { user-select: none }", "user-select"),
        (".css", "a { b { top: 0 } }", "nesting"),
        (".css", "a:dir(rtl) { top: 0 }", "selectors.dir"),
        (".css", "a { colour: red }", "an unknown property: colour"),
        (".html", '<div class="a"{% if b %} popover{% endif %}>', "popover"),
        (".html", "<search>", "search"),
    ],
)
def test_the_check_finds(suffix, source, feature):
    found = READERS[suffix](source)
    assert any(line == 1 and name.endswith(feature) for line, name in found), found


def test_the_notice_is_for_exactly_the_browsers_below_the_floor():
    style = (ROOT / "sleepingqueens/static/css/base.css").read_text("utf-8")
    asked = {
        "selector(:modal)": "css.selectors.modal",
        "selector(:has(a))": "css.selectors.has",
        "(height: 1dvh)": "css.types.length.viewport_percentage_units_dynamic",
    }
    condition = re.search(r"@supports (.*) \{\s*\.old-browser", style)[1]
    needed = [asked[each] for each in condition.split(" and ")]
    previous = {"safari": "15.5", "safari_ios": "15.5", "chrome": "107", "firefox": "120"}

    assert not any(map(lacks, needed))
    for browser in FLOOR:
        assert any(lacks(each, floor={browser: previous[browser]}) for each in needed), browser
