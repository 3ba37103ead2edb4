"""Decks that adults write."""

import uuid

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _

from lessons.decks.cards import DeckCard
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.languages.names import NameField


class OwnDeck(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    author = models.ForeignKey(Adult, models.CASCADE, related_name="decks")
    title = NameField(_("name of the deck"), max_length=60)
    stored_cards = models.TextField()
    # Who else may play it.
    for_family = models.BooleanField(_("My family"), default=False)
    classrooms = models.ManyToManyField(Classroom, related_name="decks", blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["title"]

    def __str__(self) -> str:
        return self.title

    @property
    def cards(self) -> tuple[DeckCard, ...]:
        return msgspec.json.decode(self.stored_cards or "[]", type=tuple[DeckCard, ...])

    @cards.setter
    def cards(self, cards: tuple[DeckCard, ...]) -> None:
        self.stored_cards = msgspec.json.encode(cards).decode()
