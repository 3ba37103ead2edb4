"""Telling, from a cell alone, a name from what else is found in class lists."""

import re
import unicodedata

from .listing import Skip
from .names import BULLET, fold, without_asides

LONGEST_CELL = 120
ADULT = re.compile(r"(?:Mr|Mrs|Ms|Mx|Miss|Dr|Frau|Herr|Mme|Sra?)\.? \w|teachers?:", re.IGNORECASE)
# Rows that gradebooks and report writers put among the pupils.
FURNITURE = re.compile(
    r"(?:(?:grand |sub)?totals?|count|sum|(?:class )?average|printed|generated|exported|created"
    r"|number of|end of|source)\b(?!,)|page \d|\d+ (?:pupils|students|children|rows|records)|#\D"
    r"|(?:date|points|points possible|manual posting|muted|student,? test|test,? student)$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\b(?:class|classlist|list|roster|register|room|year|grade|group|school|pupils|students"
    r"|children|names|report|export|term|klasse|classe|clase)\b|:",
    re.IGNORECASE,
)


def looks_like_a_name(cell: str) -> bool:
    text = re.sub(r" \d{1,2}$", "", without_asides(cell[:LONGEST_CELL]))
    kinds = [
        unicodedata.category(letter)[0]
        for letter in text
        if letter not in " ,.'’`-\u2010\u200c\u200d"
    ]
    return "L" in kinds and set(kinds) <= {"L", "M"} and len(text.split()) <= 6 and len(text) <= 70


def holds_names(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell][:200]
    return bool(filled) and sum(map(looks_like_a_name, filled)) >= 0.6 * len(filled)


def why_not_a_pupil(text: str) -> Skip | None:
    plain = BULLET.sub("", text)
    if ADULT.match(plain) or re.search(r"\((?:teacher|ta|staff)\)", plain, re.IGNORECASE):
        return Skip.STAFF
    if re.search(r"\((?:withdrawn|left)\)", plain, re.IGNORECASE):
        return Skip.LEFT
    if FURNITURE.match(text) or not fold(text):
        return Skip.NOT_A_PUPIL
    return None


def looks_like_a_title(text: str) -> bool:
    return bool(TITLE.search(text)) or not looks_like_a_name(text)
