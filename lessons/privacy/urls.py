from django.urls import path

from lessons.privacy.views import accounts, children, site

urlpatterns = [
    path("privacy/", site.notice, name="privacy"),
    path("site/retention/", site.set_retention, name="retention"),
    path("site/adults/<int:adult_id>/delete/", accounts.delete_adult, name="delete_adult"),
    path("accounts/delete/", accounts.delete_account, name="delete_account"),
    path("children/<uuid:child_id>/data/", children.data, name="child_data"),
    path("children/<uuid:child_id>/data/everything/", children.download, name="child_download"),
    path("children/<uuid:child_id>/strike/", children.strike, name="strike"),
    path(
        "children/<uuid:child_id>/strike/<int:strike_id>/undo/",
        children.undo_strike,
        name="undo_strike",
    ),
]
