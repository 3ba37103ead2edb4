"""Stored games. A game resumes from its state and replays from its moves' events."""

import uuid

from django.db import models
from django.urls import reverse

from lessons.models import Activity
from sleepingqueens.accounts.models import Adult, Child


class Who(models.TextChoices):
    CHILD = "child"
    ADULT = "adult"
    GUEST = "guest"
    BOT = "bot"


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=20)
    activity = models.OneToOneField(Activity, models.PROTECT, related_name="game")
    format_version = models.PositiveSmallIntegerField()
    engine_version = models.PositiveSmallIntegerField()
    seed = models.BigIntegerField()
    rules = models.TextField()
    state = models.TextField()
    # The number of moves made. A move must name the version it was made on.
    version = models.PositiveIntegerField(default=0)
    # Rises with every change that a page can see, so that pages can drop late messages.
    revision = models.PositiveIntegerField(default=0)
    # On a shared device, the seat whose cover screen has been lifted.
    uncovered_seat = models.PositiveSmallIntegerField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Set for a game of guests and bots alone, which nobody's record needs.
    expires_at = models.DateTimeField(null=True, db_index=True)
    updated_at = models.DateTimeField(auto_now=True)
    finished_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    occupant = models.CharField(max_length=10, choices=Who)
    child = models.ForeignKey(Child, models.SET_NULL, null=True, related_name="seats")
    adult = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="seats")
    # The bot that controls the seat: its occupant, or a stand-in for one who is away.
    bot = models.CharField(max_length=20, blank=True)
    # The browser that the seat is played on.
    device = models.CharField(max_length=32, blank=True, db_index=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"


class Move(models.Model):
    """Number 0 is the deal, which has events alone."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    made_by = models.CharField(max_length=10, choices=Who, blank=True)
    submission = models.UUIDField(null=True, unique=True)
    format_version = models.PositiveSmallIntegerField()
    move = models.TextField(blank=True)
    events = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]

    def __str__(self) -> str:
        return f"Move {self.number} of {self.game_id}"
