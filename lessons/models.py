"""The record: what each child did, and in which activity."""

from uuid import UUID

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lessons.maths.typed_numbers import with_typed_marked
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import prepared


class Activity(models.Model):
    """One game, flight or check-up, as far as the maths needs to know it."""

    kind = models.CharField(max_length=20)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    replay_url = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Source(models.TextChoices):
    BUILT = "built", _("Built from cards")
    TURN_QUESTION = "turn", _("Turn question")
    WAITING_QUESTION = "waiting", _("Waiting question")
    CHECK_UP = "check_up", _("Check-up question")
    BOT_CHECK = "bot_check", _("Checked a bot’s equation")
    TEA_PARTY = "tea_party", _("Tea Party question")
    FLIGHT = "flight", _("Flight question")
    LANTERN = "lantern", _("Lantern question")
    TIMED_CHECK = "timed_check", _("Timed check question")
    REFEREE = "referee", _("Built from real cards")


# The child chose the equation, or only said whether it was true.
NOT_ASKED = (Source.BUILT, Source.REFEREE, Source.BOT_CHECK)


class Outcome(models.TextChoices):
    RIGHT = "right", _("Right")
    WRONG = "wrong", _("Not yet right")
    NOT_IN_RULES = "not_in_rules", _("True, but not in that day’s rules")
    PASSED_OVER = "passed_over", _("Passed over")


class AttemptManager(models.Manager["Attempt"]):
    @prepared.first_row
    def sent_as(self, submission: UUID) -> models.QuerySet["Attempt"]:
        return self.filter(submission=submission)


class Attempt(prepared.Model):
    """One piece of maths as the child gave it. It is never edited, only struck out."""

    submission = models.UUIDField(unique=True)
    child = models.ForeignKey(Child, models.CASCADE, related_name="attempts", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    activity = models.ForeignKey(Activity, models.PROTECT, related_name="attempts")
    source = models.CharField(max_length=20, choices=Source)
    # An Operation's value; "mixed" where an equation has several, empty where it has none.
    operation = models.CharField(max_length=10, blank=True)
    fact = models.CharField(max_length=20, blank=True)
    text = models.CharField(max_length=80)
    outcome = models.CharField(max_length=20, choices=Outcome)
    try_number = models.PositiveSmallIntegerField(default=1)
    help_shown = models.BooleanField(default=False)
    milliseconds = models.PositiveIntegerField(null=True)
    mistake = models.CharField(max_length=80, blank=True)
    struck_at = models.DateTimeField(null=True)
    # A first try whose only help was the picture that the question came with.
    pictured = models.BooleanField(default=False, db_default=False)
    # Null in attempts from release 0.1.0, where nearly every right one earned a star.
    stars = models.PositiveSmallIntegerField(null=True)
    # "pictures" or "choices", where the child's support made the question easier.
    support = models.CharField(max_length=10, blank=True, default="", db_default="")

    # Not stored: the answer was on show, or had been given already, so it earns no star.
    copied = False

    objects = AttemptManager()

    class Meta:
        indexes = [models.Index(fields=["child", "at"], name="attempt_child_at")]

    def __str__(self) -> str:
        return self.text

    @property
    def earned_star(self) -> bool:
        return bool(self.stars)

    @property
    def marked_text(self) -> str:
        """With a wrong missing number in square brackets."""
        return with_typed_marked(self.text, self.fact)

    @property
    def helped(self) -> bool:
        """Whether the child asked for help, or was given it after a miss."""
        return self.help_shown and not self.pictured
