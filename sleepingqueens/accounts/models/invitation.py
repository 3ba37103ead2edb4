from django.db import models

from sleepingqueens.accounts.models.circles import Classroom, Family
from sleepingqueens.accounts.models.people import Adult
from sleepingqueens.accounts.models.school import School
from sleepingqueens.languages.names import NameField


class Invitation(models.Model):
    """A single-use, expiring link. Only its secret's hash is kept, and using it deletes it."""

    class Purpose(models.TextChoices):
        SET_UP = "set_up"
        JOIN = "join"
        RESET = "reset"
        # Hands the device that opens it to the children of `created_by`.
        TABLET = "tablet"
        # To join `school`, and teach `to_teach`.
        STAFF = "staff"
        # A substitute's, for `classroom`. It alone can be opened again and again.
        COVER = "cover"

    purpose = models.CharField(max_length=10, choices=Purpose)
    secret_hash = models.CharField(max_length=64, unique=True)
    note = NameField(max_length=60, blank=True)
    # The family a newcomer joins; without one they start their own.
    family = models.ForeignKey(Family, models.CASCADE, null=True, related_name="invitations")
    # The class they join as a teacher.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="invitations")
    # Whose password it resets.
    adult = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="reset_links")
    created_by = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="invitations")
    expires_at = models.DateTimeField()
    starts_at = models.DateTimeField(null=True)
    # Whom it is meant for. Signing in through a provider that vouches for it accepts it too.
    email = models.EmailField(blank=True, default="", db_default="")
    school = models.ForeignKey(School, models.CASCADE, null=True, related_name="invitations")
    as_lead = models.BooleanField(default=False, db_default=False)
    to_teach = models.ManyToManyField(Classroom, related_name="promised_to")

    def __str__(self) -> str:
        return f"{self.purpose} {self.pk}"
