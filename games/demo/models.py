from django.db import models

from sleepingqueens.accounts.models import Adult, Classroom


class DemoSchool(models.Model):
    """The mark on what `demo` made. Names can be changed, so they are never relied on."""

    teacher = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="+")
    parent = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="+")
    lead = models.ForeignKey(Adult, models.SET_NULL, null=True, related_name="+")
    classrooms = models.ManyToManyField(Classroom, related_name="+")
    # False after an interrupted run.
    finished = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "Demo school"

    @property
    def adults(self) -> list[Adult]:
        return [adult for adult in (self.teacher, self.parent, self.lead) if adult]
