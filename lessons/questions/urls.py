from django.urls import path

from lessons.questions import views
from lessons.questions.class_check_up import class_check_up

urlpatterns = [
    path("children/<uuid:child_id>/check-up/", views.check_up, name="child_check_up"),
    path("classes/<int:classroom_id>/check-up/", class_check_up, name="class_check_up"),
    path("check-up/<uuid:child_id>/", views.take_check_up, name="take_check_up"),
]
