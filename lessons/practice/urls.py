from django.urls import path

from lessons.practice.class_views import class_plan, class_schedule
from lessons.practice.views import plan

urlpatterns = [
    path("children/<uuid:child_id>/plan/", plan, name="child_plan"),
    path("classes/<int:classroom_id>/plan/", class_plan, name="class_plan"),
    path("classes/<int:classroom_id>/schedule/", class_schedule, name="class_schedule"),
]
