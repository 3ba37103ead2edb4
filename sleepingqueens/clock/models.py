from django.db import models


class Reading(models.Model):
    """At most one row: the last time that the server's clock gave and the site believed."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Clock at {self.at}"
