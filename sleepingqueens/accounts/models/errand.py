from django.db import models


class Errand(models.Model):
    """Work that is promised and not yet finished. `sleepingqueens.accounts.errands` does it."""

    kind = models.CharField(max_length=30)
    # Not a key: it may outlast the child's row.
    child_id = models.UUIDField(null=True)
    # Ids, and never a name or an answer.
    details = models.JSONField(default=dict)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"errand {self.pk} ({self.kind})"
