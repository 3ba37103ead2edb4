"""Plans, and what is worked out from a child's attempts."""

from datetime import datetime, time, timedelta
from functools import cached_property
from uuid import UUID
from zoneinfo import ZoneInfo

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lessons.maths.curricula import Year
from lessons.maths.facts import Fact
from lessons.maths.growth import Beginnings
from lessons.maths.ladder import Ladder
from lessons.maths.levels import Plan
from lessons.maths.mastery import Mastery
from lessons.maths.schedules import Stretch
from lessons.maths.stars import GuessWatch
from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.classes.models import Group
from sleepingqueens.db import prepared

DEFAULT_FLUENT_SECONDS = 6


class Standing(msgspec.Struct):
    mastery: Mastery = msgspec.field(default_factory=Mastery)
    guesses: GuessWatch = msgspec.field(default_factory=GuessWatch)
    # The facts whose star is still to be won back.
    put_off: set[str] = set()
    beginnings: Beginnings = msgspec.field(default_factory=Beginnings)


class LearnerManager(models.Manager["Learner"]):
    @prepared.first_row
    def find(self, child_id: UUID) -> models.QuerySet["Learner"]:
        return self.filter(pk=child_id)

    @prepared.first_row
    def lock(self, child_id: UUID) -> models.QuerySet["Learner"]:
        return self.select_for_update().filter(pk=child_id)


class Learner(prepared.Model):
    """One row a child, so that a move reads and writes their progress in one query each."""

    child = models.OneToOneField(Child, models.CASCADE, primary_key=True, related_name="learner")
    # Derived from attempts alone, and folded again by `recording.rebuild`.
    packed_standing = models.BinaryField(default=b"")
    last_attempt_at = models.DateTimeField(null=True)
    # The standing awaits `derived.refresh`: the clock dated some attempts before earlier ones, or
    # attempts are being struck out or deleted.
    out_of_order = models.BooleanField(default=False)
    # The standing was folded before it held `beginnings`, and awaits `derived.refresh` for them.
    lacks_beginnings = models.BooleanField(default=False)
    # Rises when earlier attempts change or are folded again, which outdates a fold under way.
    edition = models.PositiveIntegerField(default=0)
    # These outlive the attempts that earned them.
    packed_ladder = models.BinaryField(default=b"")
    stars = models.PositiveIntegerField(default=0)
    last_check_up = models.BigIntegerField(null=True)
    # Keys of the facts to favour while the plan is automatic.
    focus = models.JSONField(default=list)
    # Null turns "fluent" off.
    fluent_seconds = models.PositiveSmallIntegerField(null=True, default=DEFAULT_FLUENT_SECONDS)
    show_clock = models.BooleanField(default=False)
    # Values of `Support`.
    support = models.JSONField(default=list)

    objects = LearnerManager()

    def __str__(self) -> str:
        return f"Learner {self.pk}"

    @cached_property
    def standing(self) -> Standing:
        packed = self.packed_standing
        return msgspec.msgpack.decode(packed, type=Standing) if packed else Standing()

    @cached_property
    def ladder(self) -> Ladder:
        packed = self.packed_ladder
        return msgspec.msgpack.decode(packed, type=Ladder) if packed else Ladder()

    def automatic_plan(self, school_year: Year) -> Plan:
        return self.ladder.plan(school_year).favouring(map(Fact.from_key, self.focus))

    def store(self) -> None:
        """Saves a `locked_learner`, with any changes made to `standing` and `ladder`."""
        self.packed_standing = msgspec.msgpack.encode(self.standing)
        self.packed_ladder = msgspec.msgpack.encode(self.ladder)
        self.save_changes()


class HoldsPlan(models.Model):
    # Null is the plan for home.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    data = models.JSONField()

    class Meta:
        abstract = True

    @property
    def plan(self) -> Plan:
        return msgspec.convert(self.data, Plan)


class ChosenPlan(HoldsPlan):
    """A plan set by an adult."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="chosen_plans")
    # Home follows a class's plan, and a class the home one, where it has none of its own.
    # These are the keys of the facts that it favours meanwhile, if it has chosen any.
    borrowers_focus = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["child", "classroom"], name="one_plan_a_class"),
            models.UniqueConstraint(
                fields=["child"], condition=models.Q(classroom=None), name="one_plan_at_home"
            ),
        ]

    def __str__(self) -> str:
        return f"Plan {self.pk}"

    def is_borrowed(self, classroom: Classroom | None) -> bool:
        return bool(self.classroom_id) != bool(classroom)

    def plan_in(self, classroom: Classroom | None) -> Plan:
        if self.is_borrowed(classroom) and self.borrowers_focus is not None:
            return self.plan.favouring(map(Fact.from_key, self.borrowers_focus))
        return self.plan


class Why(models.TextChoices):
    CHOSEN = "chosen", _("Set by an adult")
    AUTOMATIC = "automatic", _("Put back on automatic")
    UP = "up", _("Moved up")
    DOWN = "down", _("Moved to an easier level")
    CHECK_UP = "check_up", _("Placed by a check-up")
    SCHOOL_YEAR = "school_year", _("School year changed")


class LevelChange(HoldsPlan):
    """`plan` is what the child practised from `at` on."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="level_changes")
    why = models.CharField(max_length=20, choices=Why)
    # The values of the operations whose level changed.
    operations = models.JSONField(default=list)

    class Meta:
        ordering = ["at", "pk"]

    def __str__(self) -> str:
        return f"{self.why} at {self.at}"


class Schedule(models.Model):
    """Times tables week by week, for a class or one of its groups."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="+")
    # The Monday of week 1.
    starts = models.DateField()
    rows = models.JSONField(default=list)
    with_earlier = models.BooleanField(default=False)
    dividing = models.BooleanField(default=False)
    to_twelve = models.BooleanField(default=False)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["group"], name="one_schedule_a_group"),
            models.UniqueConstraint(
                fields=["classroom"], condition=models.Q(group=None), name="one_schedule_a_class"
            ),
        ]

    def __str__(self) -> str:
        return f"Schedule {self.pk}"

    @property
    def stretches(self) -> list[Stretch]:
        return msgspec.convert(self.rows, list[Stretch])

    def start_of(self, week: int) -> datetime:
        monday = self.starts + timedelta(weeks=week - 1)
        return datetime.combine(monday, time.min, ZoneInfo(self.classroom.time_zone))
