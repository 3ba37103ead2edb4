from django.urls import include, path

from games.classroom.views import children, new, pupil, station, teacher

_session = [
    path("", teacher.live_view, name="session"),
    path("control/", teacher.control, name="session_control"),
    path("names/", teacher.hide_names, name="session_names"),
    path("projector/", teacher.projector, name="session_projector"),
    path("summary/", teacher.summary, name="session_summary"),
    path("seats/", children.seats, name="session_seats"),
    path("children/<uuid:child_id>/", children.child, name="session_child"),
    path("children/<uuid:child_id>/act/", children.act, name="session_child_act"),
    path("wait/", pupil.wait, name="session_wait"),
    path("leave/", pupil.leave, name="session_leave"),
]

urlpatterns = [
    path("classes/<int:classroom_id>/sessions/", teacher.summaries, name="session_list"),
    path("classes/<int:classroom_id>/sessions/new/", new.new_session, name="session_new"),
    path("join/<str:code>/station/", station.call, name="station_call"),
    path("sessions/<uuid:session_id>/", include(_session)),
]
