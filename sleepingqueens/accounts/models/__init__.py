"""People: adults, children, and the families and classes that link them."""

from .circles import Classroom, Enrolment, Family
from .errand import Errand
from .hand_over import HandOver
from .invitation import Invitation
from .people import Adult, Child
from .site import Site

__all__ = [
    "Adult",
    "Child",
    "Classroom",
    "Enrolment",
    "Errand",
    "Family",
    "HandOver",
    "Invitation",
    "Site",
]
