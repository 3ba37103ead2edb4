from django.urls import path

from .views import history

urlpatterns = [path("children/<uuid:child_id>/history/", history, name="history")]
