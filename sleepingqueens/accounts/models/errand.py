from django.db import models


class Errand(models.Model):
    """Work that is promised and not yet finished. `sleepingqueens.accounts.errands` does it."""

    kind = models.CharField(max_length=30)
    # Not a key: it may outlast the child's row.
    child_id = models.UUIDField(null=True)
    # Never an answer or a full name. An import has the display names that it is about to store.
    details = models.JSONField(default=dict)
    # For one whose steps must not be repeated.
    steps_done = models.PositiveIntegerField(default=0, db_default=0)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"errand {self.pk} ({self.kind})"
