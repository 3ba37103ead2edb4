from django.urls import path

from lessons.rosters import views

urlpatterns = [
    path("classes/new/", views.roster, name="class_new"),
    path("classes/<int:classroom_id>/add/", views.roster, name="class_roster"),
]
