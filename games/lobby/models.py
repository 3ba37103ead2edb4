"""Tables that are waiting for players on other devices."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import Game, Seat, Who
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family


class OpenTable(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=20)
    rules = models.TextField()
    size = models.PositiveSmallIntegerField()
    # Who may join: one of these two is set.
    family = models.ForeignKey(Family, models.CASCADE, null=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="+")
    # Who may start it or put it away: one of these two is set.
    host_child = models.ForeignKey(Child, models.CASCADE, null=True, related_name="+")
    host_adult = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="+")
    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="+")
    # Rises with every change, so that pages can drop late messages.
    revision = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Open table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("waiting_room", args=[self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.game_id is None and self.expires_at > timezone.now()


class Place(models.Model):
    """A taken seat. A number below the table's size that has no row is open."""

    table = models.ForeignKey(OpenTable, models.CASCADE, related_name="places", db_index=False)
    number = models.PositiveSmallIntegerField()
    occupant = models.CharField(max_length=10, choices=Who)
    child = models.ForeignKey(Child, models.CASCADE, null=True, related_name="+")
    adult = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="+")
    bot = models.CharField(max_length=20, blank=True)
    device = models.CharField(max_length=32, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_place_a_number")
        ]

    def __str__(self) -> str:
        return f"Place {self.number} at {self.table_id}"

    @property
    def seat(self) -> Seat:
        """Unsaved, and without a child's plan."""
        return Seat(
            number=self.number,
            occupant=self.occupant,
            child=self.child,
            adult=self.adult,
            bot=self.bot,
            device=self.device,
        )
