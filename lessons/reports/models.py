"""Summaries of the record. They are derived, so they may be deleted and built again."""

from uuid import UUID

from django.db import models

from sleepingqueens.accounts.models import Child
from sleepingqueens.db import prepared


class DayManager(models.Manager["Day"]):
    @prepared.rows
    def latest_of(self, child_id: UUID) -> models.QuerySet["Day"]:
        """One for each zone."""
        return self.filter(child=child_id, is_latest=True)


class Day(prepared.Model):
    """A child's running totals at the end of one day on which they practised, in one zone.

    Any range of dates is then the difference of two rows, however much was played.
    """

    child = models.ForeignKey(Child, models.CASCADE, related_name="+", db_index=False)
    zone = models.CharField(max_length=64)
    date = models.DateField()
    is_latest = models.BooleanField(default=False)
    last_at = models.DateTimeField()
    # An encoded `tallies.Totals`.
    totals = models.BinaryField()
    # Encoded `weeks.Weeks`, in the latest row alone.
    weeks = models.BinaryField(default=b"", db_default=b"")

    objects = DayManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["child", "zone", "date"], name="one_summary_a_day")
        ]
        indexes = [
            models.Index(fields=["child"], condition=models.Q(is_latest=True), name="latest_day")
        ]

    def __str__(self) -> str:
        return f"{self.date} in {self.zone}"
