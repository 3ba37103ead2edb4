from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from sleepingqueens.accounts.models.circles import Classroom, Family
from sleepingqueens.accounts.models.people import Adult, Child


class HandOver(models.Model):
    """A child signed in on a device by an adult, so that it can be listed and ended.

    The session alone says who may play: no request reads these rows to let anybody in.
    """

    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    child = models.ForeignKey(Child, models.CASCADE, related_name="hand_overs")
    # Empty for a device from release 0.1.0, which did not record who it was.
    adult = models.ForeignKey(Adult, models.CASCADE, null=True, related_name="hand_overs")
    # The link between that adult and the child. One of the two is set.
    family = models.ForeignKey(Family, models.CASCADE, null=True, related_name="hand_overs")
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="hand_overs")
    # One word of the browser's name for itself, such as "iPad".
    kind = models.CharField(max_length=10, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Hand-over {self.pk}"
