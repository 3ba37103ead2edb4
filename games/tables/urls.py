from django.urls import path

from games.tables import views

urlpatterns = [
    path("", views.show_table, name="table"),
    path("move/", views.move, name="table_move"),
    path("answer/", views.answer, name="table_answer"),
    path("lantern/", views.lantern_answer, name="table_lantern"),
    path("verdict/", views.verdict, name="table_verdict"),
    path("hint/", views.hint, name="table_hint"),
    path("practise/", views.practise, name="table_practise"),
    path("here/", views.here, name="table_here"),
    path("back/", views.come_back, name="table_back"),
    path("deadline/", views.deadline, name="table_deadline"),
    path("lift/", views.lift_cover, name="table_lift"),
]
