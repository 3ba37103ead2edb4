"""What a class keeps beside its roll: groups, sign-in cards and signed-in devices."""

from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.models import Child, Classroom
from sleepingqueens.languages.names import NameField


class Group(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = NameField(_("name"), max_length=40)
    children = models.ManyToManyField(Child, related_name="groups")

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class FormerPlace(models.Model):
    """A group that a child was in when they left its class, and rejoins if they come back."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    child = models.ForeignKey(Child, models.CASCADE, related_name="former_places")
    left_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.child_id} once in {self.group_id}"


class Door(models.Model):
    """Until when the class code lists names. A class with no row is closed."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="door")
    open_until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Door of {self.classroom_id}"


class Card(models.Model):
    """The public side of a child's sign-in. Its secrets are derived, never stored."""

    child = models.OneToOneField(Child, models.CASCADE, related_name="card")
    # The first half of the short code. It says whose card a wrong second half should slow.
    handle = models.CharField(max_length=10, unique=True)
    printed_address = models.CharField(max_length=300, blank=True)
    wrong_tries = models.PositiveIntegerField(default=0)
    wait_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Card of {self.child_id}"


# The name to use, since `Card` elsewhere is a playing card. The model keeps its public label.
SignInCard = Card


class SignInQuerySet(models.QuerySet["SignIn"]):
    def current(self) -> "SignInQuerySet":
        return self.filter(session__expire_date__gt=timezone.now())


class SignIn(models.Model):
    """A child signed in on a device through a class, so that the class can sign it out."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="sign_ins")
    child = models.ForeignKey(Child, models.CASCADE, related_name="sign_ins")
    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    objects = SignInQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.child_id} in {self.classroom_id}"
