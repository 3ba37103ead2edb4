from django.urls import path

from lessons.exports import views

urlpatterns = [
    path("classes/<int:classroom_id>/export/", views.class_export, name="class_export"),
    path("children/<uuid:child_id>/export/", views.child_export, name="child_export"),
]
