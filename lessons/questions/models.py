"""Questions are stored, so that a reload brings back the same one."""

from uuid import UUID

from django.db import models
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.puzzles import Form, Puzzle
from lessons.models import Activity, Source
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import prepared


class Style(models.TextChoices):
    PLAIN = "plain"
    STORY = "story"
    MEND = "mend"


class Help(models.IntegerChoices):
    NONE = 0
    HINT = 1
    WORKED = 2


class QuestionManager(models.Manager["Question"]):
    @prepared.first_row
    def lock(self, question_id: int) -> models.QuerySet["Question"]:
        return self.select_for_update().filter(pk=question_id)

    def last_facts(self, activity_id: int, child: Child | None) -> list[Fact]:
        """The two last asked in an activity, of a child or of its guests."""
        asked = self._asked_of(activity_id, child.pk) if child else self._of_guests(activity_id)
        return [Fact.from_key(key) for (key,) in asked]

    @prepared.rows
    def _asked_of(
        self, activity_id: int, child_id: UUID
    ) -> "models.QuerySet[Question, tuple[str]]":
        asked = self.filter(activity=activity_id, child=child_id)
        return asked.order_by("-pk").values_list("fact")[:2]

    @prepared.rows
    def _of_guests(self, activity_id: int) -> "models.QuerySet[Question, tuple[str]]":
        asked = self.filter(activity=activity_id, child=None)
        return asked.order_by("-pk").values_list("fact")[:2]


class Question(prepared.Model):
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
    # What `support.prop_for` gave it.
    support = models.CharField(max_length=10, blank=True, default="", db_default="")
    help = models.PositiveSmallIntegerField(choices=Help, default=Help.NONE)
    misses = models.PositiveSmallIntegerField(default=0)
    # Guests leave no attempts, so the question itself remembers what it has heard.
    submissions = models.JSONField(default=list)
    changed_at = models.DateTimeField(default=timezone.now)
    finished = models.BooleanField(default=False)
    right_first_time = models.BooleanField(default=False)

    # Not stored: by the answer that `asking.answer` has just heard.
    stars_earned = 0

    objects = QuestionManager()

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
