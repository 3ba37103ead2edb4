"""A multiple-choice question card."""

from msgspec import Struct


class DeckCard(Struct, frozen=True, omit_defaults=True):
    question: str
    # The right choice is first. Whoever shows a card shuffles them.
    choices: tuple[str, ...]
    reason: str = ""
    # Names a manners card, such as "home-7", in every language. An adult's own card has none.
    key: str = ""

    @property
    def answer(self) -> str:
        return self.choices[0]


# Its name in release 0.1.0.
Card = DeckCard
