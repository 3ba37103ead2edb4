"""A flight is an activity with no seats and no versions: its answers may come in any order."""

import uuid
from enum import StrEnum
from functools import cached_property

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lessons.maths.course import Course
from lessons.maths.mastery import Mastery
from lessons.maths.pace import Pace
from lessons.models import Activity, Attempt
from sleepingqueens.accounts.models import Child
from sleepingqueens.db import prepared

ACTIVITY = "flight"
LATEST_KEPT = 5


class Mark(StrEnum):
    RIGHT = "r"
    HELPED = "h"
    MISSED = "m"
    GUESSED = "g"


class FlightManager(models.Manager["Flight"]):
    @prepared.first_row
    def lock(self, flight_id: uuid.UUID) -> models.QuerySet["Flight"]:
        return self.select_for_update(of=["self"]).select_related("child").filter(pk=flight_id)

    def landed(self) -> models.QuerySet["Flight"]:
        """Less those that were struck out, as flown under the wrong name."""
        counting = Attempt.objects.filter(activity=models.OuterRef("activity"), struck_at=None)
        return self.filter(models.Exists(counting), landed_at__isnull=False)


class Flight(prepared.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # A guest's has neither, but the browser that it belongs to, and its own mastery.
    child = models.ForeignKey(Child, models.CASCADE, null=True, related_name="flights")
    activity = models.OneToOneField(Activity, models.CASCADE, null=True, related_name="flight")
    device = models.CharField(max_length=32, blank=True, db_index=True)
    packed_mastery = models.BinaryField(default=b"")
    started_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True)
    landed_at = models.DateTimeField(null=True)
    # Emptied once no more answers can come. The four fields after it are copies that outlast it.
    packed_course = models.BinaryField()
    distance = models.PositiveSmallIntegerField()
    flown = models.PositiveSmallIntegerField(default=0)
    operations = models.CharField(max_length=20)
    packed_pace = models.BinaryField()
    stars = models.PositiveIntegerField(default=0)
    # A `Mark` for each of the last first tries, so that a teacher's screen reads no attempts.
    latest = models.CharField(max_length=LATEST_KEPT, blank=True)
    # While a class's session holds it: the page to go on to, and the stream that says when.
    host_url = models.CharField(max_length=200, blank=True)
    host_stream = models.CharField(max_length=200, blank=True)

    objects = FlightManager()

    def __str__(self) -> str:
        return f"Flight {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("flight", args=[self.pk])

    @cached_property
    def course(self) -> Course:
        return msgspec.msgpack.decode(self.packed_course, type=Course)

    @cached_property
    def guests_mastery(self) -> Mastery:
        packed = self.packed_mastery
        return msgspec.msgpack.decode(packed, type=Mastery) if packed else Mastery()

    @property
    def pace(self) -> Pace:
        return msgspec.msgpack.decode(self.packed_pace, type=Pace)

    @property
    def key(self) -> str:
        """Lets a device hand in this flight's answers after its child has signed out."""
        return salted_hmac("flight", str(self.pk), algorithm="sha256").hexdigest()[:32]

    def store(self) -> None:
        """Saves a new or locked flight, with any changes made to its `course`."""
        course = self.course
        self.packed_course = msgspec.msgpack.encode(course)
        self.packed_pace = msgspec.msgpack.encode(course.pace)
        self.distance, self.flown = course.distance, course.flown
        self.operations = " ".join(sorted({leg.operation for leg in course.legs}))
        if self.child_id is None:
            self.packed_mastery = msgspec.msgpack.encode(self.guests_mastery)
        self.save_changes()
