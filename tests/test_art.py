"""The sprites hold every picture that pages ask for, in a form an external <use> can draw."""

import gzip
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from games.castle.things import THINGS
from games.tables.nameplates import SHARED_FACES

STATIC = Path(__file__).parent.parent / "sleepingqueens" / "static"
FILES = [*sorted((STATIC / "art").glob("*.svg")), STATIC / "favicon.svg"]
SVG = "{http://www.w3.org/2000/svg}"
SQUARE = "0 0 100 100"

ICONS = """star crown gem check cross undo backspace home play pause skip back next plus sound-on
    sound-off speak help bulb settings discard book eye eye-off people print download chart clock
    link lock swap trash pencil warning offline log snail rabbit castle flower hand"""
CARDS = "king-1 king-2 king-3 king-4 king-5 king-6 king-7 king-8 knight dragon potion wand jester"
QUEENS = """cake rainbow rose starfish ladybug moon peacock sunflower cat dog pancake heart
    ice_cream butterfly strawberry book"""
TEA_PARTY = """home school playground market library friends station garden green pink blue yellow
    rainbow teacup teapot fairy mud slope key invitation start gate trees pond"""
AVATARS = """fox owl bear rabbit panda frog lion penguin cat dog koala tiger pig monkey unicorn
    turtle guest grown-up bot-sleepy bot-clever bot-buddy wizard wizard-cheer"""


def sized(names, view_box, suffix=""):
    return {name + suffix: view_box for name in names.split()}


EXPECTED = {
    "icons.svg": sized(ICONS, "0 0 24 24"),
    "cards.svg": sized(CARDS, SQUARE) | sized("back queen-back bed-empty", "0 0 100 140"),
    "queens.svg": sized(QUEENS, SQUARE) | sized(QUEENS, SQUARE, "-asleep"),
    "teaparty.svg": sized(TEA_PARTY, SQUARE) | {"party": "0 0 400 110"},
    "avatars.svg": sized(AVATARS, SQUARE)
    | sized(" ".join(f"{face}-{n}" for face in SHARED_FACES for n in range(2, 6)), SQUARE),
    "rewards.svg": sized("lantern", SQUARE),
    "flight.svg": sized("wing moon sun", SQUARE)
    | {"dragon": "0 0 200 120", "tower": "0 0 100 200", "cloud": "0 0 200 80"},
    "scenes.svg": sized("logo trophy", SQUARE)
    | sized("empty lost", "0 0 160 120")
    | {"castle": "0 0 400 240", "skyline": "0 0 800 120"},
}

# Gradients, masks and clip paths are unreliable through an external <use>, the content policy
# forbids styles, and text would depend on the device's fonts and escape translation.
FLAT_ELEMENTS = {"svg", "defs", "symbol", "g", "use", "path", "circle", "ellipse", "rect"}

every_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)


def elements(path):
    return list(ElementTree.parse(path).iter())


@pytest.mark.parametrize("sprite", EXPECTED)
def test_sprite_has_every_picture_at_its_size(sprite):
    symbols = ElementTree.parse(STATIC / "art" / sprite).findall(f"{SVG}symbol")
    drawn = {symbol.get("id"): symbol.get("viewBox") for symbol in symbols if len(symbol)}
    assert EXPECTED[sprite].items() - drawn.items() == set()


@every_file
def test_art_is_flat_shapes_only(path):
    assert {element.tag for element in elements(path)} <= {SVG + tag for tag in FLAT_ELEMENTS}


@every_file
def test_art_has_no_styles_handlers_or_urls(path):
    for element in elements(path):
        for name, value in element.items():
            assert name not in {"style", "class"}
            assert not name.startswith("on")
            assert "url(" not in value


@every_file
def test_every_reference_names_one_part_of_the_same_file(path):
    found = elements(path)
    targets = Counter(f"#{element.get('id')}" for element in found if element.get("id"))
    references = {
        value for element in found for name, value in element.items() if name.endswith("href")
    }
    assert [target for target, count in targets.items() if count > 1] == []
    assert references <= set(targets)


def test_all_the_art_downloads_in_under_55_kb():
    assert sum(len(gzip.compress(path.read_bytes())) for path in FILES) < 55_000


def test_everything_in_the_shop_has_its_picture():
    for thing in THINGS.values():
        sprite, name = thing.picture
        assert name in {each.get("id") for each in elements(STATIC / "art" / f"{sprite}.svg")}
