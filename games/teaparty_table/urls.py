from django.urls import path

from games.teaparty_table import views

urlpatterns = [
    path("children/<uuid:child_id>/tea-party/", views.child_page, name="child_tea_party"),
]
