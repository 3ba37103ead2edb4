"""A timed check that one child sits. Its answers are the attempts of its activity."""

from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lessons.maths.puzzles import Puzzle
from lessons.models import Activity
from sleepingqueens.accounts.models import Child, Classroom


class Kind(models.TextChoices):
    TABLES = "tables", _("Tables check")
    YEAR = "year", _("School year check")


class Sitting(models.Model):
    child = models.ForeignKey(Child, models.CASCADE, related_name="sittings")
    # Null when it was set at home.
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="+")
    # From the moment the child starts.
    activity = models.OneToOneField(Activity, models.CASCADE, null=True, related_name="sitting")
    kind = models.CharField(max_length=10, choices=Kind)
    questions = models.JSONField()
    seconds = models.PositiveSmallIntegerField()
    more_time = models.BooleanField(default=False)
    answered = models.PositiveSmallIntegerField(default=0)
    interrupted = models.BooleanField(default=False)
    asked_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    # How many were right. Null until it is finished, and while an answer is struck out.
    score = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["child"], condition=models.Q(finished_at=None), name="one_sitting_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} check {self.pk}"

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return msgspec.convert(self.questions, list[Puzzle])
