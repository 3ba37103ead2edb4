"""A school, and the adults who work in it. Its classes point at it."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.models.people import Adult
from sleepingqueens.languages.names import NameField


class School(models.Model):
    name = NameField(_("name"), max_length=60)
    # Its new classes start with these three.
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    language = models.CharField(max_length=10, blank=True)
    year_system = models.CharField(max_length=10, blank=True)
    # Rises with each import and new year, which outdates a form made before it.
    edition = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def leads(self) -> models.QuerySet[Adult]:
        return Adult.objects.filter(posts__school=self, posts__is_lead=True).order_by("email")


class Post(models.Model):
    """An adult's place on a school's staff."""

    school = models.ForeignKey(School, models.CASCADE, related_name="posts")
    adult = models.ForeignKey(Adult, models.CASCADE, related_name="posts")
    is_lead = models.BooleanField(default=False)
    # The address by which the school's lists know them. An account's own is never verified.
    listed_as = models.EmailField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school", "adult"], name="one_post")]

    def __str__(self) -> str:
        return f"{self.adult_id} at {self.school_id}"
