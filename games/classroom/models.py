"""A class playing together for a while. Its clock is a few stored times: nothing runs it."""

import uuid
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.classroom import managers
from games.classroom.today import Today
from games.models import Game
from games.tables.kinds import KINDS, AnyKind, Cards
from lessons.flights.models import Flight
from lessons.models import Attempt
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.models import Group
from sleepingqueens.db import prepared
from sleepingqueens.languages.names import NameField

NO_NEW_GAMES = timedelta(minutes=2)


class Stage(StrEnum):
    JOINING = "joining"
    PLAYING = "playing"
    PAUSED = "paused"
    LAST_ROUND = "last_round"
    ENDED = "ended"


class Flying(StrEnum):
    """What part the flight has in a session. With none, it is all at tables."""

    TOGETHER = "together"
    WARM_UP = "warm_up"
    STATIONS = "stations"


class HasMaths(models.Model):
    maths = models.TextField(default="{}")

    class Meta:
        abstract = True

    @property
    def today(self) -> Today:
        return msgspec.json.decode(self.maths, type=Today)


class ClassSession(HasMaths):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sessions")
    game = models.CharField(max_length=20)
    # The key of a built-in rule set or deck, whose name depends on the reader, or else the name.
    rule_set = NameField(max_length=60, blank=True)
    # The rule set as it was on opening, so that editing it changes no running session.
    rules = models.TextField()
    minutes = models.PositiveSmallIntegerField()
    table_size = models.PositiveSmallIntegerField()
    seating = models.CharField(max_length=10)
    fill_with_bots = models.BooleanField()
    thinking_seconds = models.PositiveSmallIntegerField()
    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    # Moves on by the length of each pause.
    ends_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    time_called = models.BooleanField(default=False)
    ended_at = models.DateTimeField(null=True)
    signed_out = models.BooleanField(default=False)
    flight = models.CharField(max_length=10, blank=True, default="", db_default="")
    warmed_up = models.BooleanField(default=False, db_default=False)

    objects = managers.SessionManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["classroom"], condition=models.Q(ended_at=None), name="one_open_session"
            )
        ]

    def __str__(self) -> str:
        return f"Session {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("session", args=[self.pk])

    @property
    def waiting_url(self) -> str:
        return reverse("session_wait", args=[self.pk])

    @property
    def kind(self) -> AnyKind:
        return KINDS[self.game]

    @cached_property
    def asks_maths(self) -> bool:
        return self.kind.asks_maths(msgspec.json.decode(self.rules, type=self.kind.rules_type))

    @property
    def cards(self) -> Cards:
        """Of a session that asks no maths."""
        assert self.kind.cards
        return self.kind.cards

    @property
    def results_route(self) -> str:
        return "child_report" if self.asks_maths else self.cards.results_route

    @property
    def stage(self) -> Stage:
        if self.ended_at:
            return Stage.ENDED
        if not self.started_at:
            return Stage.JOINING
        if self.paused_at:
            return Stage.PAUSED
        return Stage.LAST_ROUND if self.time_called else Stage.PLAYING

    @property
    def time_left(self) -> timedelta:
        """Negative once the time is up."""
        if not self.ends_at:
            return timedelta(minutes=self.minutes)
        now: datetime = self.paused_at or timezone.now()
        return self.ends_at - now

    @property
    def deals(self) -> bool:
        return self.stage is Stage.PLAYING and self.time_left > NO_NEW_GAMES and not self.is_flying

    @property
    def has_tables(self) -> bool:
        return self.flight in ("", Flying.WARM_UP)

    @property
    def is_flying(self) -> bool:
        """Paused or not."""
        return bool(self.flight and self.started_at) and not (self.warmed_up or self.ended_at)


class GroupMaths(HasMaths):
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="group_maths")
    group = models.ForeignKey(Group, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.group_id} in {self.session_id}"


class SessionTable(models.Model):
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    # The latest game dealt here.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")

    objects = managers.TableManager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_table_a_number")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def running_game(self) -> Game | None:
        return self.game if self.game and not self.game.finished_at else None


class Deal(models.Model):
    """Ties a game, and so its attempts, to the session."""

    table = models.ForeignKey(SessionTable, models.CASCADE, related_name="deals")
    game = models.OneToOneField(Game, models.CASCADE, related_name="deal")

    objects = managers.DealManager()

    def __str__(self) -> str:
        return f"{self.game_id} at {self.table_id}"


class ClassFlight(models.Model):
    """Ties a flight, and so its attempts, to the session."""

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="flights")
    flight = models.OneToOneField(Flight, models.CASCADE, related_name="in_class")

    objects = managers.ClassFlightManager()

    def __str__(self) -> str:
        return f"{self.flight_id} in {self.session_id}"


class Star(prepared.Model):
    """An attempt in a session that earned a star, or several."""

    attempt = models.OneToOneField(
        Attempt, models.CASCADE, primary_key=True, related_name="session_star"
    )
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="+")
    count = models.PositiveSmallIntegerField(default=1, db_default=1)

    objects = managers.StarManager()

    def __str__(self) -> str:
        return f"Star for {self.attempt_id}"


class Member(HasMaths):
    """A child of the class, here or not. Their own `maths` is an exception to the class's."""

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="members")
    child = models.ForeignKey(Child, models.CASCADE, related_name="+")
    # The browser they last joined on; empty while they are not here.
    device = models.CharField(max_length=32, blank=True)
    seen_at = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)
    # Chosen by hand, or else the table they last left.
    wanted_table = models.PositiveSmallIntegerField(null=True)
    table = models.ForeignKey(SessionTable, models.SET_NULL, null=True, related_name="members")
    # At stations: how often a tablet has called them, which did so last, and until when.
    calls = models.PositiveSmallIntegerField(default=0, db_default=0)
    called_to = models.CharField(max_length=32, blank=True, default="", db_default="")
    called_until = models.DateTimeField(null=True)

    objects = managers.MemberManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "child"], name="a_member_once")]

    def __str__(self) -> str:
        return f"{self.child_id} in {self.session_id}"

    @property
    def is_here(self) -> bool:
        return bool(self.device) and not self.removed


class Participant(models.Model):
    """A child who came to a session, as they were when it ended. Its summary is made of these.

    Nothing that happens later changes one: a merged child may have two in a session.
    """

    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="participants")
    child = models.ForeignKey(Child, models.CASCADE, related_name="+")
    name = NameField(max_length=40)
    avatar = models.CharField(max_length=20)
    # The ids of their attempts, or in a session without maths of their card answers.
    answer_ids = models.JSONField(default=list)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return f"{self.child_id} at {self.session_id}"
