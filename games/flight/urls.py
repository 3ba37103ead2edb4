from django.urls import path

from games.flight import views

urlpatterns = [
    path("fly/", views.fly, name="fly"),
    path("flights/<uuid:flight_id>/", views.flight_page, name="flight"),
    path("flights/<uuid:flight_id>/answers/", views.answers, name="flight_answers"),
]
