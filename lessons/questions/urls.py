from django.urls import path

from lessons.questions import views

urlpatterns = [
    path("children/<uuid:child_id>/check-up/", views.check_up, name="check_up"),
    path("check-up/<uuid:child_id>/", views.take_check_up, name="take_check_up"),
]
