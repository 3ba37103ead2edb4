from django.urls import path

from lessons.history.views import class_history, history

urlpatterns = [
    path("children/<uuid:child_id>/history/", history, name="child_history"),
    path("classes/<int:classroom_id>/history/", class_history, name="class_history"),
]
