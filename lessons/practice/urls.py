from django.urls import path

from lessons.practice.views import plan

urlpatterns = [path("children/<uuid:child_id>/plan/", plan, name="child_plan")]
