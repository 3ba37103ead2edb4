"""Families and classes: the only links between an adult and a child."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _

from sleepingqueens.accounts.models.people import Adult, Child
from sleepingqueens.accounts.models.school import School
from sleepingqueens.languages.names import NameField
from sleepingqueens.languages.signs import USUAL

# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V), and no vowels to spell words with.
CODE_ALPHABET = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 6


def new_class_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _place in range(CODE_LENGTH))


def unused_class_code() -> str:
    while Classroom.objects.filter(code=(code := new_class_code())).exists():
        pass
    return code


class Family(models.Model):
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    # For children with no language of their own. Left empty, these two follow the child's class.
    language = models.CharField(max_length=10, blank=True)
    signs = models.CharField(max_length=2, blank=True)
    # One of `school_years.SYSTEMS`, or empty until chosen.
    year_system = models.CharField(max_length=10, blank=True, default="", db_default="")
    adults = models.ManyToManyField(Adult, related_name="families")
    children = models.ManyToManyField(Child, related_name="families")

    def __str__(self) -> str:
        return f"Family {self.pk}"


class Classroom(models.Model):
    name = NameField(_("name"), max_length=60)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    # For its sign-in pages, and for pupils whose family has chosen none.
    language = models.CharField(max_length=10, blank=True)
    signs = models.CharField(max_length=2, default=USUAL)
    year_system = models.CharField(max_length=10, blank=True, default="", db_default="")
    code = models.CharField(max_length=12, unique=True, default=new_class_code)
    teachers = models.ManyToManyField(Adult, related_name="classrooms")
    children: "models.ManyToManyField[Child, Enrolment]" = models.ManyToManyField(
        Child, through="Enrolment", related_name="classrooms"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True, blank=True)
    school = models.ForeignKey(
        School, models.SET_NULL, null=True, blank=True, related_name="classrooms"
    )
    # The id that the school's own system gives it.
    source_id = models.CharField(max_length=100, blank=True, default="", db_default="")

    def __str__(self) -> str:
        return self.name


class Enrolment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="enrolments")
    child = models.ForeignKey(Child, models.CASCADE, related_name="enrolments")
    # These let a second import recognise a pupil without the full name being kept:
    # the class list's own id, and a hash of the name keyed by the site key.
    source_id = models.CharField(max_length=100, blank=True)
    name_hash = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "child"], name="enrolled_once")]

    def __str__(self) -> str:
        return f"{self.child} in {self.classroom}"


class Oversight(models.Model):
    """Marks a lead who is among a class's `teachers` only because it is their school's."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="oversights")
    adult = models.ForeignKey(Adult, models.CASCADE, related_name="oversights")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "adult"], name="overseen_once")]

    def __str__(self) -> str:
        return f"{self.adult_id} over {self.classroom_id}"
