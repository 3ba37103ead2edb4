from django.urls import include, path

from games.assignments import views as assigned
from games.castle.views import castle, preferences, shop
from games.lobby.views.again import play_again
from games.queens_table.first_game.views import first_game
from games.replays.views import replay
from games.rulebook.views import table_rules, usual_rules

urlpatterns = [
    path("", include("games.lobby.urls")),
    path("house-rules/", include("games.house_rules.urls")),
    path("", include("games.teaparty_table.urls")),
    path("", include("games.flight.urls")),
    path("", include("games.cardboard.urls")),
    path("castle/", castle, name="castle"),
    path("castle/<uuid:child_id>/", castle, name="castle"),
    path("castle/<uuid:child_id>/shop/", shop, name="shop"),
    path("castle/<uuid:child_id>/preferences/", preferences, name="preferences"),
    path("rules/", usual_rules, name="rules"),
    path("games/<uuid:game_id>/rules/", table_rules, name="table_rules"),
    path("first-game/", first_game, name="first_game"),
    path("play/assignments/<int:task_id>/", assigned.play, name="play_assignment"),
    path("games/<uuid:game_id>/again/", play_again, name="table_again"),
    path("games/<uuid:game_id>/replay/", replay, name="replay"),
]
