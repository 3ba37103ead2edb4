"""The fixed cast, as pytest fixtures.

`parent` has `child` and `sibling`; `other_parent` has `other_child`. `teacher` teaches
`classroom`, which holds `child` alone. `other_teacher` has an empty class of their own.
`lead` leads `school`, which has no class.
"""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from sleepingqueens.accounts import cover, invitations, staff
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.models import Site
from sleepingqueens.accounts.sessions import admit_children, set_playing
from tests.factories import AdultFactory, ChildFactory, ClassroomFactory, FamilyFactory


def adult_client(adult):
    client = Client()
    client.force_login(adult)
    return client


def child_client(*children, playing=None):
    """A device handed to `children`, all of them playing unless `playing` says who is."""
    client = Client()
    session = client.session
    admit_children(session, children)
    set_playing(session, children if playing is None else playing)
    session.save()
    return client


def _parent(email):
    adult = AdultFactory(email=email)
    FamilyFactory(adults=[adult])
    return adult


def _child_of(adult, **details):
    child = ChildFactory(**details)
    family_of(adult).children.add(child)
    return child


@pytest.fixture
def parent(db):
    return _parent("parent@example.org")


@pytest.fixture
def other_parent(db):
    return _parent("other.parent@example.org")


@pytest.fixture
def child(parent):
    return _child_of(parent, display_name="Ada", avatar="fox", school_year=2)


@pytest.fixture
def sibling(parent):
    return _child_of(parent, display_name="Ben", avatar="owl", school_year=0)


@pytest.fixture
def other_child(other_parent):
    return _child_of(other_parent, display_name="Cleo", avatar="panda", school_year=3)


@pytest.fixture
def teacher(db):
    return AdultFactory(email="teacher@example.org")


@pytest.fixture
def classroom(teacher, child):
    return ClassroomFactory(name="Oak", teachers=[teacher], children=[child])


@pytest.fixture
def other_teacher(db):
    adult = AdultFactory(email="other.teacher@example.org")
    ClassroomFactory(name="Elm", teachers=[adult])
    return adult


@pytest.fixture
def lead(db):
    return AdultFactory(email="lead@example.org")


@pytest.fixture
def school(lead):
    return staff.found(lead, name="Hillside", time_zone="UTC", year_system="england")


def substitute_client(classroom, day=None):
    link = cover.issue(classroom, day or timezone.now().date(), classroom.teachers.earliest("pk"))
    client = Client()
    client.post(reverse("open_link"), {"link": invitations.kept_path(link, Site.load())})
    return client
