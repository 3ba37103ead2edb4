from django.urls import include, path

from sleepingqueens.schools.views import people, schools

in_a_school = [
    path("settings/", schools.school_settings, name="school_settings"),
    path("staff/", people.staff_list, name="school_staff"),
    path("staff/<int:adult_id>/", people.member, name="school_member"),
    path("invitations/<int:invitation_id>/cancel/", people.cancel, name="cancel_staff_invitation"),
]

urlpatterns = [
    path("schools/new/", schools.new_school, name="school_new"),
    path("schools/join/", schools.join, name="join_school"),
    path("schools/<int:school_id>/", include(in_a_school)),
    path("classes/<int:classroom_id>/school/", schools.set_school, name="class_school"),
]
