"""People: adults, children, and the families and classes that link them."""

from sleepingqueens.accounts.models.circles import Classroom, Enrolment, Family, Oversight
from sleepingqueens.accounts.models.errand import Errand
from sleepingqueens.accounts.models.hand_over import HandOver
from sleepingqueens.accounts.models.invitation import Invitation
from sleepingqueens.accounts.models.people import Adult, Child
from sleepingqueens.accounts.models.school import Post, School
from sleepingqueens.accounts.models.site import Site

__all__ = [
    "Adult",
    "Child",
    "Classroom",
    "Enrolment",
    "Errand",
    "Family",
    "HandOver",
    "Invitation",
    "Oversight",
    "Post",
    "School",
    "Site",
]
