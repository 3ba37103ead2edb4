from django.urls import path

from lessons.weekly_email import views

urlpatterns = [
    path("weekly-email/", views.choose, name="weekly_email"),
    path("stop/<slug:token>/", views.unsubscribe, name="unsubscribe"),
]
