"""Who agreed, what was struck out, and how long records are kept."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.models import Adult, Child, Classroom, Family

DEFAULT_MONTHS = 24


class How(models.TextChoices):
    ADDED = "added", _("Added at home")
    IMPORTED = "imported", _("Added from a class list")
    MOVED = "moved", _("Moved to a class")
    LINKED = "linked", _("Linked by invitation")
    COMMAND = "command", _("Added by the site’s host")


class Consent(models.Model):
    """It outlasts the adult's account and the link it was given for, but not the child."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="consents")
    adult = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="+")
    at_school = models.BooleanField()
    family = models.ForeignKey(Family, models.SET_NULL, null=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, related_name="+")
    how = models.CharField(max_length=10, choices=How)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.how} at {self.at}"


class Strike(models.Model):
    """One striking out. Its attempts are the child's whose `struck_at` is this `at`."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="strikes")
    at = models.DateTimeField(default=timezone.now)
    # The automatic levels before and after, so that undoing can give back a level it took.
    ladder_before = models.BinaryField()
    ladder_after = models.BinaryField()

    def __str__(self) -> str:
        return f"Strike at {self.at}"


class Retention(models.Model):
    """At most one row."""

    months = models.PositiveSmallIntegerField(default=DEFAULT_MONTHS)

    def __str__(self) -> str:
        return f"{self.months} months"
