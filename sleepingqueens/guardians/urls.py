from django.urls import path

from sleepingqueens.guardians.views import for_guardians, for_teachers

_CLASS = "classes/<int:classroom_id>/guardians/"
urlpatterns = [
    path(_CLASS, for_teachers.guardians, name="class_guardians"),
    path(_CLASS + "slips/", for_teachers.slips, name="guardian_slips"),
    path(_CLASS + "<int:code_id>/cancel/", for_teachers.cancel, name="cancel_guardian_code"),
    path(
        _CLASS + "<uuid:child_id>/families/<int:family_id>/unlink/",
        for_teachers.unlink,
        name="unlink_family",
    ),
    path("guardian/", for_guardians.enter_code, name="guardian_code"),
    path("guardian/join/", for_guardians.join, name="guardian_join"),
]
