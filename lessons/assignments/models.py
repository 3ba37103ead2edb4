"""What was set, and for whom. Progress is never stored: it is read from the record."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lessons.assignments.games import AssignableGame, games
from lessons.maths.facts import Fact
from lessons.maths.families import POOLS, FactFamily
from lessons.maths.levels import Level
from lessons.models import Activity
from sleepingqueens.accounts.models import Child, Classroom, Family
from sleepingqueens.classes.models import Group
from sleepingqueens.languages.names import NameField

# How long after its due date an assignment can still be finished.
GRACE = timedelta(days=14)


class Goal(models.TextChoices):
    GAMES = "games", _("Play games")
    FACTS = "facts", _("Get facts right")
    LEVEL = "level", _("Learn a level")
    FLY = "fly", _("Fly every week")


class Assignment(models.Model):
    # One of the two is set.
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="assignments")
    family = models.ForeignKey(Family, models.CASCADE, null=True, related_name="assignments")
    # Whoever joins the class, or the group, before it is due gets it too.
    whole_class = models.BooleanField(default=False)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="assignments")
    # Outlasts the group.
    group_name = NameField(max_length=40, blank=True)
    # Empty where the child chooses.
    game = models.CharField(max_length=20, blank=True)
    goal = models.CharField(max_length=10, choices=Goal)
    # Of games, of right answers or of days a week; 0 for a level.
    number = models.PositiveSmallIntegerField(default=0)
    stored_level = models.JSONField(null=True)
    due = models.DateField()
    set_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Assignment {self.pk}"

    @property
    def zone(self) -> ZoneInfo:
        circle = self.classroom or self.family
        assert circle is not None
        return ZoneInfo(circle.time_zone)

    @property
    def games(self) -> list[AssignableGame]:
        return [games()[self.game]] if self.game else list(games().values())

    @property
    def is_routine(self) -> bool:
        """It begins again each Monday, until it is due."""
        return self.goal == Goal.FLY

    @property
    def level(self) -> Level | None:
        return msgspec.convert(self.stored_level, Level) if self.stored_level else None

    @property
    def late_at(self) -> datetime:
        return self._end_of(self.due)

    @property
    def closes_at(self) -> datetime:
        """Archiving its class closes it early."""
        end = self._end_of(self.due if self.is_routine else self.due + GRACE)
        return min(end, (self.classroom.archived_at if self.classroom else None) or end)

    def _end_of(self, day: date) -> datetime:
        return datetime.combine(day + timedelta(days=1), time.min, self.zone)


class TaskQuerySet(models.QuerySet["Task"]):
    def standing(self) -> "TaskQuerySet":
        """Less those of children who have left the class or the family."""
        enrolled = models.Q(assignment__classroom__enrolments__child=models.F("child"))
        at_home = models.Q(assignment__family__children=models.F("child"))
        return self.filter(enrolled | at_home).select_related(
            "child", "assignment__classroom", "assignment__family"
        )


class Task(models.Model):
    """One child's share of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="tasks")
    child = models.ForeignKey(Child, models.CASCADE, related_name="tasks")
    # Only these facts, and pooled families, count. With none, any does.
    fact_keys = models.JSONField(default=list)
    # The game last started for it, which the next tap goes back to.
    activity = models.ForeignKey(Activity, models.SET_NULL, null=True, related_name="+")
    # When the child's home page first showed it as done.
    thanked_at = models.DateTimeField(null=True)

    objects = TaskQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "child"], name="one_task")]

    def __str__(self) -> str:
        return f"Task {self.pk}"

    @property
    def facts(self) -> list[Fact]:
        return [Fact.from_key(key) for key in self.fact_keys if key not in POOLS]

    @property
    def pools(self) -> list[FactFamily]:
        return [POOLS[key] for key in self.fact_keys if key in POOLS]
