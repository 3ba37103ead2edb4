from django.urls import include, path

urlpatterns = [
    path("", include("sleepingqueens.accounts.urls")),
    path("", include("lessons.urls")),
    path("", include("games.urls")),
]
