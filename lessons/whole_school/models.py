"""What a new year changed, kept for as long as it can be undone."""

from django.db import models

from sleepingqueens.accounts.models import Child, Classroom, School


class NewYear(models.Model):
    school = models.OneToOneField(School, models.CASCADE, related_name="new_year")
    undo_until = models.DateTimeField()
    archived = models.ManyToManyField(Classroom, related_name="+")
    made = models.ManyToManyField(Classroom, related_name="+")

    def __str__(self) -> str:
        return f"New year at {self.school_id}"


class Promotion(models.Model):
    """One child's going up, with what they had before."""

    new_year = models.ForeignKey(NewYear, models.CASCADE, related_name="promotions")
    child = models.ForeignKey(Child, models.CASCADE, related_name="+")
    to = models.ForeignKey(Classroom, models.CASCADE, related_name="+")
    school_year = models.SmallIntegerField()
    # Both empty unless a new classmate had their name.
    old_name = models.CharField(max_length=40, blank=True)
    new_name = models.CharField(max_length=40, blank=True)

    def __str__(self) -> str:
        return f"{self.child_id} to {self.to_id}"
