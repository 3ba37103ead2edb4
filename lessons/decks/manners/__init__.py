"""The manners deck: one folder a language, one file a topic, one card a line.

A line is `question | right choice | wrong choice | wrong choice | reason`. A translation keeps
the order of the lines, and a file that it lacks is read in English.
"""

from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from lessons.decks.cards import DeckCard

SOURCE_LANGUAGE = "en"
FOLDER = Path(__file__).parent


class Topic(StrEnum):
    HOME = "home"
    SCHOOL = "school"
    PLAYGROUND = "playground"
    MARKET = "market"
    LIBRARY = "library"
    FRIENDS = "friends"
    STATION = "station"
    GARDEN = "garden"
    FAUX_PAS = "faux_pas"
    TEA_PARTY = "tea_party"


NEIGHBOURHOODS = tuple(Topic)[:8]


@lru_cache(maxsize=128)
def cards_of(topic: Topic, language: str = SOURCE_LANGUAGE) -> tuple[DeckCard, ...]:
    return tuple(
        DeckCard(question, tuple(choices), reason, f"{topic}-{number}")
        for number, (question, *choices, reason) in enumerate(_rows(topic, language), 1)
    )


@lru_cache(maxsize=128)
def gem_of(neighbourhood: Topic, language: str = SOURCE_LANGUAGE) -> str:
    return next(tip for topic, tip in _rows("gems", language) if topic == neighbourhood)


def translated(card: DeckCard, language: str) -> DeckCard:
    """An adult's own card, or one that the deck no longer has, stays as it is."""
    if not card.key or language == SOURCE_LANGUAGE:
        return card
    cards = cards_of(Topic(card.key.rpartition("-")[0]), language)
    return next((each for each in cards if each.key == card.key), card)


def _rows(name: str, language: str) -> list[list[str]]:
    folders = (language, language.partition("-")[0], SOURCE_LANGUAGE)
    path = next(path for each in folders if (path := FOLDER / each / f"{name}.txt").exists())
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines]
