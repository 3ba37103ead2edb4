from django.urls import path

from games.cardboard.views import printouts, referee

urlpatterns = [
    path("referee/", referee.referee, name="referee"),
    path("referee/ruling/", referee.ruling, name="referee_ruling"),
    path("cardboard/", printouts.cardboard, name="cardboard"),
    path("cardboard/cards/", printouts.number_cards, name="number_cards"),
    path("cardboard/rules/", printouts.rules_sheet, name="rules_sheet"),
    path("classes/<int:classroom_id>/cardboard/", printouts.cardboard, name="class_cardboard"),
]
