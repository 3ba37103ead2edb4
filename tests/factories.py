import uuid

import factory
from factory.django import DjangoModelFactory

from lessons.models import Activity, Attempt, Outcome, Source
from sleepingqueens.accounts.models import Adult, Child, Classroom, Family


class AdultFactory(DjangoModelFactory):
    """Has no usable password unless given one, since hashing is slow on purpose."""

    class Meta:
        model = Adult

    email = factory.Sequence(lambda n: f"adult{n}@example.org")
    password = factory.django.Password(None)


class ChildFactory(DjangoModelFactory):
    class Meta:
        model = Child

    display_name = factory.Sequence(lambda n: f"Child {n}")
    avatar = "fox"
    school_year = 2


class CircleFactory(DjangoModelFactory):
    class Meta:
        abstract = True
        skip_postgeneration_save = True

    @factory.post_generation
    def children(self, create, children):
        self.children.add(*children or ())


class FamilyFactory(CircleFactory):
    class Meta:
        model = Family

    @factory.post_generation
    def adults(self, create, adults):
        self.adults.add(*adults or ())


class ClassroomFactory(CircleFactory):
    class Meta:
        model = Classroom

    name = factory.Sequence(lambda n: f"Class {n}")

    @factory.post_generation
    def teachers(self, create, teachers):
        self.teachers.add(*teachers or ())


class ActivityFactory(DjangoModelFactory):
    class Meta:
        model = Activity

    kind = "queens"


class AttemptFactory(DjangoModelFactory):
    class Meta:
        model = Attempt

    submission = factory.LazyFunction(uuid.uuid4)
    child = factory.SubFactory(ChildFactory)
    activity = factory.SubFactory(ActivityFactory)
    source = Source.BUILT
    operation = "add"
    text = "3 + 4 = 7"
    outcome = Outcome.RIGHT
