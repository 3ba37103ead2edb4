"""What a child has bought and chosen. Like their stars, these outlast the attempts behind them."""

from django.db import models

from sleepingqueens.accounts.models import Child

# Each choice and its values. An empty one is left to the device.
PREFERENCES = {
    "pace": ("slow", "normal", "fast", "instant"),
    "sound": ("on", "off"),
    "reading": ("always", "asked"),
    "ghost": ("on", "off"),
}
STORYBOOK, BOLD = "", "bold"


class Purchase(models.Model):
    child = models.ForeignKey(Child, models.CASCADE, related_name="purchases")
    thing = models.CharField(max_length=30)
    price = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "thing"], name="bought_once")]

    def __str__(self) -> str:
        return self.thing


class Choices(models.Model):
    child = models.OneToOneField(Child, models.CASCADE, related_name="choices")
    look = models.CharField(max_length=10, blank=True)
    # The key of the thing in use, by its shelf.
    worn = models.JSONField(default=dict)
    pace = models.CharField(max_length=10, blank=True)
    sound = models.CharField(max_length=10, blank=True)
    reading = models.CharField(max_length=10, blank=True)
    ghost = models.CharField(max_length=10, blank=True)

    def __str__(self) -> str:
        return f"Choices of {self.child_id}"
