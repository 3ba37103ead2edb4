from django.urls import include, path

from sleepingqueens.classes.views import (
    classrooms,
    groups,
    printouts,
    pupils,
    shared_tablet,
    sign_in,
    substitutes,
    teachers,
)

in_a_class = [
    path("", classrooms.classroom, name="classroom"),
    path("door/", classrooms.set_door, name="class_door"),
    path("code/", printouts.poster, name="class_poster"),
    path("cards/", printouts.print_cards, name="class_cards"),
    path("settings/", classrooms.class_settings, name="class_settings"),
    path("new-code/", classrooms.new_code, name="class_new_code"),
    path("archive/", classrooms.archive, name="class_archive"),
    path("delete/", classrooms.delete, name="class_delete"),
    path("teachers/invite/", teachers.invite, name="invite_teacher"),
    path(
        "teachers/invitations/<int:invitation_id>/cancel/",
        teachers.cancel,
        name="cancel_teacher_invitation",
    ),
    path("teachers/<int:adult_id>/remove/", teachers.remove, name="remove_teacher"),
    path("substitute/", substitutes.make_link, name="substitute_link"),
    path("substitute/<int:invitation_id>/cancel/", substitutes.cancel, name="cancel_substitute"),
    path("groups/new/", groups.edit_group, name="group_new"),
    path("groups/<int:group_id>/", groups.edit_group, name="group"),
    path("move/", pupils.move, name="move_pupils"),
    path("slowed/", pupils.slowed, name="class_slowed"),
    path("pupils/<uuid:child_id>/", pupils.pupil, name="pupil"),
    path("pupils/<uuid:child_id>/clear/", pupils.clear_wait, name="clear_wait"),
    path("pupils/<uuid:child_id>/revoke/", pupils.revoke_card, name="revoke_card"),
    path("pupils/<uuid:child_id>/merge/", pupils.merge, name="merge_pupil"),
    path("pupils/<uuid:child_id>/remove/", pupils.remove, name="remove_pupil"),
]

urlpatterns = [
    path("classes/", classrooms.classes, name="classes"),
    path("classes/<int:classroom_id>/", include(in_a_class)),
    path("join/", sign_in.type_code, name="join"),
    path("join/<str:code>/", sign_in.names, name="join_class"),
    path("join/<str:code>/<uuid:child_id>/", sign_in.pictures, name="join_pictures"),
    path("card/", sign_in.scan_card, name="scan_card"),
    path("together/", shared_tablet.together, name="together"),
    path("add-a-friend/", shared_tablet.add_friend, name="add_friend"),
    path("not-me/", shared_tablet.not_me, name="not_me"),
]
