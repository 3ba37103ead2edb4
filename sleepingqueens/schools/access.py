"""A school's own pages are its leads' alone. Everybody else gets 404."""

from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from sleepingqueens.accounts.access import adult_of
from sleepingqueens.accounts.models import Classroom, School
from sleepingqueens.accounts.staff import schools_led_by


def school_or_404(request: HttpRequest, school_id: int) -> School:
    return get_object_or_404(schools_led_by(adult_of(request)), pk=school_id)


def current_classes(school: School) -> QuerySet[Classroom]:
    return school.classrooms.filter(archived_at=None).order_by(Lower("name"), "pk")
