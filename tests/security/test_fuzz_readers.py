"""The equation parser and the spreadsheet reader give an answer or a refusal, whatever they get."""

import io
import re
import zipfile
from collections import Counter
from random import Random

import pytest

from lessons.maths.equations import EquationRules, Verdict, judge
from lessons.maths.operations import Operation
from lessons.maths.parsing import missing_cards, parse_equation
from lessons.rosters.limits import Unreadable
from lessons.rosters.names import display_names
from lessons.rosters.reader import read_roster
from tests.lessons.rosters.files import CLEAN, workbook
from tests.security.nasty import EFFORT, SEED, spoilt_bytes, spoilt_text

ROWS = [["Name", "Year", "Group"], ["Inés Muñoz", 2, "Owls"], ["O'Hara, Jean", 3.5, True]]
BOOK = workbook(ROWS)
LISTS = [CLEAN, 'sep=;\nName;Year\n"Muñoz, Inés";2\nDev Patel;K\n', "1. Dev\tPatel\n2. Mo\tLi\n"]


def test_any_text_is_parsed_and_judged():
    chance, verdicts = Random(SEED), Counter()
    for _ in range(4000 * EFFORT):
        parts = [str(chance.choice([0, 0, 1, 2, 3, 12, 144])) for _ in range(chance.randint(1, 6))]
        text = "".join(part + chance.choice("+-x/== ") for part in parts)[:-1]
        # Chance alone seldom writes a true equation.
        text = chance.choice(["2+3=5", "12/3=2x2"]) if chance.random() < 0.05 else text
        text = spoilt_text(text, chance) if chance.random() < 0.5 else text
        text += "\ud800" * (chance.random() < 0.02)
        hand = chance.choice([None, chance.choices(range(11), k=5)])
        operations = frozenset(chance.sample(list(Operation), chance.randint(1, 4)))
        rules = EquationRules(operations, *(chance.random() < 0.5 for _ in range(3)))
        equation = parse_equation(text, hand)
        missing_cards(equation, hand or ())
        verdicts[judge(equation, rules).verdict] += 1
    assert set(verdicts) == set(Verdict)


def spoilt_list(chance):
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    return spoilt_bytes(chance.choice(LISTS).encode(encoding), chance)


def spoilt_workbook(chance):
    """Mostly a sound archive with one bad part, since a bad archive is refused at once."""
    if chance.random() < 0.2:
        return spoilt_bytes(BOOK, chance)
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as source, zipfile.ZipFile(file, "w") as target:
        victim = chance.choice(["sheet1.xml", "sheet1.xml", "Strings.xml", "workbook.xml", "rels"])
        for name in source.namelist():
            part = source.read(name)
            if name.endswith(victim):
                value = chance.choice(list(re.finditer(rb'(?<==")[^"]+|(?<=>)[^<\n]+', part)))
                bad = spoilt_text(value[0].decode(), chance).encode()
                one_value = part[: value.start()] + bad + part[value.end() :]
                part = one_value if chance.random() < 0.7 else spoilt_bytes(part, chance)
            target.writestr(name, part)
    return file.getvalue()


@pytest.mark.parametrize("make", [spoilt_list, spoilt_workbook])
def test_any_file_is_read_or_refused_in_words(make, capfd):
    chance, outcomes = Random(SEED), set()
    for _ in range(300 * EFFORT):
        try:
            listing = read_roster(make(chance))
        except Unreadable as refusal:
            outcomes.add("refused" if refusal.message else "refused with no reason")
        else:
            names = display_names([pupil.name for pupil in listing.read(listing.columns)[0]])
            assert all(name and b"\0" not in name.encode() for name in names)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
    assert capfd.readouterr().err == ""
