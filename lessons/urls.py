from django.urls import include, path

urlpatterns = [
    path("", include("lessons.assignments.urls")),
    path("", include("lessons.checks.urls")),
    path("", include("lessons.decks.urls")),
    path("", include("lessons.exports.urls")),
    path("", include("lessons.privacy.urls")),
    path("", include("lessons.history.urls")),
    path("", include("lessons.rosters.urls")),
    path("", include("lessons.practice.urls")),
    path("", include("lessons.questions.urls")),
    path("", include("lessons.reports.urls")),
    path("", include("lessons.weekly_email.urls")),
    path("", include("lessons.whole_school.urls")),
]
