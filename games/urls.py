from django.urls import include, path

from games.assigned import views as assigned
from games.castle.views import castle
from games.first_game.views import first_game
from games.replays.views import replay
from games.rulebook.views import table_rules, usual_rules
from games.tables import views as tables

urlpatterns = [
    path("", include("games.lobby.urls")),
    path("house-rules/", include("games.house_rules.urls")),
    path("", include("games.teaparty_table.urls")),
    path("castle/", castle, name="castle"),
    path("castle/<uuid:child_id>/", castle, name="castle"),
    path("rules/", usual_rules, name="rules"),
    path("games/<uuid:game_id>/rules/", table_rules, name="table_rules"),
    path("first-game/", first_game, name="first_game"),
    path("play/assignments/<int:task_id>/", assigned.play, name="play_assignment"),
    path("games/<uuid:game_id>/", tables.show_table, name="table"),
    path("games/<uuid:game_id>/replay/", replay, name="replay"),
    path("games/<uuid:game_id>/move/", tables.move, name="table_move"),
    path("games/<uuid:game_id>/answer/", tables.answer, name="table_answer"),
    path("games/<uuid:game_id>/verdict/", tables.verdict, name="table_verdict"),
    path("games/<uuid:game_id>/hint/", tables.hint, name="table_hint"),
    path("games/<uuid:game_id>/practise/", tables.practise, name="table_practise"),
    path("games/<uuid:game_id>/here/", tables.here, name="table_here"),
    path("games/<uuid:game_id>/back/", tables.come_back, name="table_back"),
    path("games/<uuid:game_id>/deadline/", tables.deadline, name="table_deadline"),
    path("games/<uuid:game_id>/lift/", tables.lift_cover, name="table_lift"),
    path("games/<uuid:game_id>/again/", tables.play_again, name="table_again"),
]
