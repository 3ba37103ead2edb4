"""Named sets of house rules, and what each family or class plays by."""

from typing import Any

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.queens.rules import Rules
from sleepingqueens.accounts.models import Adult, Classroom, Family
from sleepingqueens.languages.names import NameField


class RuleSet(models.Model):
    owner = models.ForeignKey(Adult, models.CASCADE, related_name="rule_sets")
    name = NameField(_("name"), max_length=40)
    encoded = models.TextField()

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        self.choices.update(chosen_at=timezone.now())

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        self.choices.update(chosen_at=timezone.now())
        return super().delete(*args, **kwargs)

    @property
    def key(self) -> str:
        return f"set-{self.pk}"

    @staticmethod
    def id_in(key: str) -> int:
        return int(key.removeprefix("set-"))

    @property
    def rules(self) -> Rules:
        return msgspec.json.decode(self.encoded, type=Rules)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.encoded = msgspec.json.encode(rules).decode()


class HouseChoice(models.Model):
    """A family or class without one plays the lantern preset, with nothing locked."""

    family = models.OneToOneField(Family, models.CASCADE, null=True, related_name="house_choice")
    classroom = models.OneToOneField(
        Classroom, models.CASCADE, null=True, related_name="house_choice"
    )
    rule_set = models.ForeignKey(RuleSet, models.SET_NULL, null=True, related_name="choices")
    # Applies when there is no rule set.
    preset = models.CharField(max_length=20, default="lantern")
    # The keys of the rows that children may not change.
    locked = models.JSONField(default=list)
    # When the usual rules last changed. A rematch of an older game takes them in full.
    chosen_at = models.DateTimeField(auto_now=True, null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(family__isnull=True) ^ Q(classroom__isnull=True),
                name="house_choice_of_one_circle",
            )
        ]

    def __str__(self) -> str:
        return f"House rules of {self.family or self.classroom}"
