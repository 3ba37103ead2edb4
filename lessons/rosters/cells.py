"""Telling, from a cell alone, a name from what else is found in class lists."""

import re
import unicodedata

from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import Skip
from lessons.rosters.names import BULLET, without_asides

LONGEST_CELL = 120
JOINERS = " ,.'’`-\u2010\u200c\u200d"
ADULT = re.compile(
    r"(?:Mr|Mrs|Ms|Mx|Miss|Dr|Frau|Herr|Mme|Sra?|Srta|Dña|Doña|Seño|Prof[ae]?|Profesora?|Maestra)"
    r"\.? \w|(?:teachers?|docentes?|(?:tutor|profesor|maestr)[oa]?(?:/a)?) ?:",
    re.IGNORECASE,
)
STAFF_NOTE = re.compile(r"\((?:teacher|ta|staff|docente|(?:tutor|profesor|maestr)[oa]?)\)", re.I)
LEFT_NOTE = re.compile(r"\((?:withdrawn|left|(?:de )?baja|(?:retirad|trasladad)[oa])\)", re.I)
# Rows that gradebooks and report writers put among the pupils.
FURNITURE = re.compile(
    r"(?:(?:grand |sub)?totals?|count|sum|(?:class )?average|printed|generated|exported|created"
    r"|number of|end of|source)\b(?!,)|page \d|\d+ (?:pupils|students|children|rows|records)|#\D"
    r"|(?:date|points|points possible|manual posting|muted|student,? test|test,? student)$"
    r"|(?:impreso|generado|exportado|promedio|fecha)\b(?!,)|p[áa]g(?:ina|\.) ?\d"
    r"|\d+ (?:alumn[oa]s|estudiantes|registros)"
    r"|(?:year|grade|class|room|group|table|curso|grado|grupo|aula|mesa) \d"
    r"|(?:\S+ (?:table|group|team)|(?:table|group|team|grupo|equipo) \S+|boys|girls|niñ[oa]s"
    r"|mesa (?:\w|roja|azul|verde|amarilla|naranja|morada)|.*:)$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\b(?:class|classlist|list|roster|register|room|year|grade|group|school|pupils|students"
    r"|children|names|report|export|term|primary|elementary|academy|klasse|classe|clase|lista"
    r"|listado|curso|grupo|aula|alumnado|alumn[oa]s|estudiantes|colegio|escuela|primaria|ceip)\b|:",
    re.IGNORECASE,
)


def looks_like_a_name(cell: str) -> bool:
    text = re.sub(r" \d{1,2}$", "", without_asides(cell[:LONGEST_CELL]))
    kinds = {unicodedata.category(letter)[0] for letter in text if letter not in JOINERS}
    return "L" in kinds and kinds <= {"L", "M"} and len(text.split()) <= 6 and len(text) <= 70


def holds_names(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell][:200]
    return bool(filled) and sum(map(looks_like_a_name, filled)) >= 0.6 * len(filled)


def why_not_a_pupil(text: str) -> Skip | None:
    plain = BULLET.sub("", text)
    if ADULT.match(plain) or STAFF_NOTE.search(plain):
        return Skip.STAFF
    if LEFT_NOTE.search(plain):
        return Skip.LEFT
    if FURNITURE.match(text) or not fold(text):
        return Skip.NOT_A_PUPIL
    return None


def looks_like_a_title(text: str) -> bool:
    return bool(TITLE.search(text)) or not looks_like_a_name(text)
