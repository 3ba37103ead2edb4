"""Questions are stored, so that a reload brings back the same one."""

from django.db import models
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.puzzles import Form, Puzzle
from lessons.models import Activity, Source
from sleepingqueens.accounts.models import Child


class Style(models.TextChoices):
    PLAIN = "plain"
    STORY = "story"
    MEND = "mend"


class Help(models.IntegerChoices):
    NONE = 0
    HINT = 1
    WORKED = 2


class Question(models.Model):
    child = models.ForeignKey(Child, models.CASCADE, null=True, related_name="questions")
    activity = models.ForeignKey(Activity, models.CASCADE, related_name="questions")
    source = models.CharField(max_length=20, choices=Source)
    fact = models.CharField(max_length=20)
    form = models.CharField(max_length=10, default=Form.PLAIN.value)
    swapped = models.BooleanField(default=False)
    style = models.CharField(max_length=10, choices=Style, default=Style.PLAIN)
    false_result = models.PositiveIntegerField(null=True)
    countable = models.BooleanField(default=False)
    show_clock = models.BooleanField(default=False)
    help = models.PositiveSmallIntegerField(choices=Help, default=Help.NONE)
    misses = models.PositiveSmallIntegerField(default=0)
    # Guests leave no attempts, so the question itself remembers what it has heard.
    submissions = models.JSONField(default=list)
    changed_at = models.DateTimeField(default=timezone.now)
    finished = models.BooleanField(default=False)
    right_first_time = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.puzzle.written("▢")

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(Fact.from_key(self.fact), Form(self.form), self.swapped)

    @property
    def teaches(self) -> bool:
        """A check-up's questions take one answer and give no help."""
        return self.source != Source.CHECK_UP


class CheckUp(models.Model):
    """Asked for by an adult. It has an activity once the child starts.

    A finished one is kept until the next is finished.
    """

    child = models.ForeignKey(Child, models.CASCADE, related_name="check_ups")
    activity = models.OneToOneField(Activity, models.SET_NULL, null=True, related_name="check_up")
    asked_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    # The plan that the answers pointed to.
    placement = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["child"], condition=models.Q(finished_at=None), name="one_check_up_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"check-up {self.pk}"
