from django.urls import path

from .views import plan

urlpatterns = [path("children/<uuid:child_id>/plan/", plan, name="child_plan")]
