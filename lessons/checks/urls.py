from django.urls import path

from lessons.checks import sitting_views, views

urlpatterns = [
    path("classes/<int:classroom_id>/checks/", views.class_checks, name="class_checks"),
    path("children/<uuid:child_id>/checks/", views.child_checks, name="child_checks"),
    path("tables-check/", views.paper_form, name="tables_check_paper"),
    path("check/<uuid:child_id>/", sitting_views.sit, name="sit_check"),
]
