from django.urls import path

from sleepingqueens.accounts.plain_http import takes_password
from sleepingqueens.single_sign_on import views

come_back = takes_password(views.come_back)

# allauth finds the address to come back to by these names.
urlpatterns = [
    path("accounts/provider/", takes_password(views.start), name="provider_sign_in"),
    path("accounts/provider/disconnect/", views.disconnect, name="provider_disconnect"),
    path("accounts/google/login/callback/", come_back, name="google_callback"),
    path("accounts/microsoft/login/callback/", come_back, name="microsoft_callback"),
    path(
        "accounts/oidc/<slug:provider_id>/login/callback/",
        come_back,
        name="openid_connect_callback",
    ),
]
