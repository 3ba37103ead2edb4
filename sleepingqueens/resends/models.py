from django.db import models
from django.utils import timezone


class SentForm(models.Model):
    """That a form arrived. Nothing that was typed into it, or shown in reply, is kept."""

    fingerprint = models.CharField(max_length=64, unique=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    # Hashes of the sender's CSRF cookie, before the reply and after it.
    browsers = models.JSONField(default=list)
    busy_until = models.DateTimeField(null=True)
    # A replies.Redirect. Without one, the form is answered afresh.
    redirect = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"form {self.pk}"
