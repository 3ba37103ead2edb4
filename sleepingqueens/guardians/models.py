from django.db import models
from django.utils import timezone

from sleepingqueens.accounts.models import Adult, Enrolment, Family


class GuardianCode(models.Model):
    """One printed slip. The code is derived from the site key, so it can be printed again."""

    # A code goes when the child leaves the class.
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="guardian_codes")
    salt = models.CharField(max_length=32)
    code_hash = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)
    used_by = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="+")
    # The family that has the child through this code alone, so that the teacher may undo it.
    family = models.ForeignKey(Family, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Guardian code {self.pk}"
