from django.urls import path

from .views import inviting, joining

_CLASS = "classes/<int:classroom_id>/guardians/"
urlpatterns = [
    path(_CLASS, inviting.guardians, name="class_guardians"),
    path(_CLASS + "slips/", inviting.slips, name="guardian_slips"),
    path(_CLASS + "<int:code_id>/cancel/", inviting.cancel, name="cancel_guardian_code"),
    path(
        _CLASS + "<uuid:child_id>/families/<int:family_id>/unlink/",
        inviting.unlink,
        name="unlink_family",
    ),
    path("guardian/", joining.enter_code, name="guardian_code"),
    path("guardian/join/", joining.join, name="guardian_join"),
]
