from django.urls import include, path

from sleepingqueens.accounts.plain_http import takes_password
from sleepingqueens.backups.views import download
from sleepingqueens.clock.views import confirm_date
from sleepingqueens.server.views import let_tablets_in
from sleepingqueens.web import views

urlpatterns = [
    # First, because nearly every request is a move and routes are tried in order.
    path("games/<uuid:game_id>/", include("games.tables.urls")),
    path("healthz", views.healthz, name="healthz"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("site/tablets/", let_tablets_in, name="let_tablets_in"),
    path("site/backup/", takes_password(download), name="download_backup"),
    path("site/date/", confirm_date, name="confirm_date"),
    path("", include("sleepingqueens.accounts.urls")),
    path("", include("sleepingqueens.classes.urls")),
    path("", include("sleepingqueens.guardians.urls")),
    path("", include("sleepingqueens.schools.urls")),
    path("", include("sleepingqueens.single_sign_on.urls")),
    path("", include("lessons.urls")),
    path("", include("games.urls")),
    path("", include("games.classroom.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
