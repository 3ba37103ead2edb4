from django.urls import path

from lessons.decks import views

urlpatterns = [
    path("decks/", views.decks, name="decks"),
    path("decks/new/", views.edit, name="deck_new"),
    path("decks/<uuid:deck_id>/", views.edit, name="deck"),
    path("decks/<uuid:deck_id>/delete/", views.delete, name="deck_delete"),
]
