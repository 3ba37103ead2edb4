from django.urls import path

from games.house_rules import views

urlpatterns = [
    path("", views.overview, name="house_rules"),
    path("new/", views.edit, name="rule_set_new"),
    path("forecast/", views.show_forecast, name="rule_set_forecast"),
    path("<int:rule_set_id>/", views.edit, name="rule_set"),
    path("<int:rule_set_id>/delete/", views.delete, name="rule_set_delete"),
    path("for/<slug:key>/", views.choose, name="house_choice"),
]
