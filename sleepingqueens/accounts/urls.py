from allauth.account import views as allauth
from django.urls import path
from django.views.decorators.http import require_POST
from django.views.generic import TemplateView
from django.views.i18n import set_language

from sleepingqueens.accounts.access import adult_required
from sleepingqueens.accounts.password_limits import limits_changes
from sleepingqueens.accounts.plain_http import takes_password
from sleepingqueens.accounts.views import (
    admin,
    children,
    departures,
    devices,
    entrance,
    family,
    links,
    play,
    tablet,
)

change_password = adult_required(
    limits_changes(allauth.PasswordChangeView.as_view(success_url="/family/"))
)

# For an adult who has only ever signed in through a provider.
set_password = adult_required(allauth.PasswordSetView.as_view(success_url="/family/settings/"))

# allauth's other routes need a mail server, so they are left out.
urlpatterns = [
    path("accounts/login/", takes_password(allauth.login), name="account_login"),
    path("accounts/logout/", entrance.sign_out, name="account_logout"),
    path("accounts/signup/", takes_password(entrance.sign_up), name="account_signup"),
    path(
        "accounts/password/change/", takes_password(change_password), name="account_change_password"
    ),
    path("accounts/password/set/", takes_password(set_password), name="account_set_password"),
    path("accounts/password/new/", takes_password(entrance.new_password), name="new_password"),
    path(
        "accounts/password/forgotten/",
        TemplateView.as_view(template_name="accounts/forgotten_password.html"),
        name="account_reset_password",
    ),
    path("accounts/email/", takes_password(entrance.change_email), name="change_email"),
    path("language/", require_POST(set_language), name="set_language"),
    path("link/", links.open_link, name="open_link"),
    path("family/", family.family, name="family"),
    path("family/settings/", family.family_settings, name="family_settings"),
    path("family/tablet/", tablet.set_up_tablet, name="set_up_tablet"),
    path(
        "family/devices/<int:device_id>/sign-out/", devices.sign_out_device, name="sign_out_device"
    ),
    path("family/invite/", family.invite_to_family, name="invite_to_family"),
    path(
        "family/invitations/<int:invitation_id>/cancel/",
        family.cancel_family_invitation,
        name="cancel_family_invitation",
    ),
    path(
        "family/adults/<int:adult_id>/remove/",
        departures.remove_from_family,
        name="remove_from_family",
    ),
    path("children/new/", children.add_child, name="add_child"),
    path("children/<uuid:child_id>/edit/", children.edit_child, name="edit_child"),
    path("children/<uuid:child_id>/remove/", children.remove_child, name="remove_child"),
    path("hand-over/", play.hand_over, name="hand_over"),
    path("who/", play.who, name="who"),
    path("site/", admin.site_admin, name="site_admin"),
    path("site/passwords/", admin.set_plain_passwords, name="set_plain_passwords"),
    path("site/sign-up/", admin.set_sign_up, name="set_sign_up"),
    path(
        "site/invitations/<int:invitation_id>/cancel/",
        admin.cancel_invitation,
        name="cancel_invitation",
    ),
    path("site/adults/<int:adult_id>/reset/", admin.issue_reset_link, name="issue_reset_link"),
]
