"""Stored games. A game resumes from its state and replays from its moves' events."""

import uuid

import msgspec
from django.db import models
from django.urls import reverse

from lessons.maths.levels import Plan, default_plan
from lessons.maths.operations import Operation
from lessons.models import Activity
from lessons.questions.models import Question
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.db import prepared


class Who(models.TextChoices):
    CHILD = "child"
    ADULT = "adult"
    GUEST = "guest"
    BOT = "bot"


class GameManager(models.Manager["Game"]):
    @prepared.first_row
    def find(self, game_id: uuid.UUID) -> models.QuerySet["Game"]:
        return self.filter(pk=game_id)

    @prepared.first_row
    def lock(self, game_id: uuid.UUID) -> models.QuerySet["Game"]:
        return self.select_for_update().filter(pk=game_id)


class Game(prepared.Model):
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
    # A bot's equation that waits for a player's verdict, as a table.Check.
    check_asked = models.TextField(blank=True)
    # For a hosted game, such as a classroom's: where its players go when it is over.
    host_url = models.CharField(max_length=200, blank=True)
    # The signs of the class that hosts it. Empty follows each player's family.
    signs = models.CharField(max_length=2, blank=True)
    paused = models.BooleanField(default=False)
    # No time limit when 0. At the deadline a player is nudged, and at the next one stood in for.
    thinking_seconds = models.PositiveSmallIntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    nudged = models.BooleanField(default=False)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Set for a game of guests and bots alone, which nobody's record needs.
    expires_at = models.DateTimeField(null=True, db_index=True)
    updated_at = models.DateTimeField(auto_now=True)
    finished_at = models.DateTimeField(null=True)

    objects = GameManager()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])


class SeatManager(models.Manager["Seat"]):
    @prepared.rows
    def of_game(self, game_id: uuid.UUID) -> models.QuerySet["Seat"]:
        """With their occupants and questions."""
        seats = self.filter(game=game_id)
        return seats.select_related("child", "adult", "question", "waiting_question")


class Seat(prepared.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    occupant = models.CharField(max_length=10, choices=Who)
    child = models.ForeignKey(Child, models.SET_NULL, null=True, related_name="seats")
    adult = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="seats")
    # The bot that controls the seat: its occupant, or a stand-in for one who is away.
    bot = models.CharField(max_length=20, blank=True)
    # The browser that the seat is played on.
    device = models.CharField(max_length=32, blank=True, db_index=True)
    stored_plan = models.TextField(blank=True)
    stars = models.PositiveIntegerField(default=0)
    won = models.BooleanField(default=False)
    # This turn so far: false equations, hints, and the move that waits behind its questions.
    misses = models.PositiveIntegerField(default=0)
    hints = models.PositiveSmallIntegerField(default=0)
    held_move = models.TextField(blank=True)
    # The equation last tried this turn, which is no new attempt until it is changed.
    tried = models.TextField(blank=True, default="")
    questions_left = models.PositiveSmallIntegerField(default=0)
    question = models.ForeignKey(Question, models.SET_NULL, null=True, related_name="+")
    # Whether the player wants questions while the others play.
    practising = models.BooleanField(default=False)
    waiting_question = models.ForeignKey(Question, models.SET_NULL, null=True, related_name="+")
    # Under the lantern: its sparks, the questions answered this round, and a count of every change.
    sparks = models.PositiveSmallIntegerField(default=0, db_default=0)
    answered = models.PositiveIntegerField(default=0, db_default=0)
    lantern_changes = models.PositiveIntegerField(default=0, db_default=0)
    # The reply to what the player last sent, as a receipts.Receipt.
    receipt = models.TextField(blank=True, default="")

    objects = SeatManager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"

    @property
    def plan(self) -> Plan:
        """What the seat practises, fixed for the game."""
        if not self.stored_plan:
            return default_plan([Operation.ADD])
        return msgspec.json.decode(self.stored_plan, type=Plan)

    def set_plan(self, plan: Plan) -> None:
        self.stored_plan = msgspec.json.encode(plan).decode()

    def forget_turn(self) -> None:
        self.misses = self.hints = self.questions_left = 0
        self.held_move, self.tried, self.question = "", "", None


class MoveManager(models.Manager["Move"]):
    @prepared.first_row
    def sent_as(self, submission: uuid.UUID) -> models.QuerySet["Move"]:
        return self.filter(submission=submission)

    @prepared.rows
    def events_between(
        self, game_id: uuid.UUID, first: int, last: int
    ) -> "models.QuerySet[Move, tuple[int, str]]":
        moves = self.filter(game=game_id, number__gte=first, number__lte=last)
        return moves.order_by("number").values_list("number", "events")


class Move(prepared.Model):
    """Number 0 is the deal, whose `move` is the opening state."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    made_by = models.CharField(max_length=10, choices=Who, blank=True)
    submission = models.UUIDField(null=True, unique=True)
    format_version = models.PositiveSmallIntegerField()
    move = models.TextField(blank=True)
    events = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    objects = MoveManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]

    def __str__(self) -> str:
        return f"Move {self.number} of {self.game_id}"
