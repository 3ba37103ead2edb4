from django.urls import path

from games.lobby.views import home, new_table, room

urlpatterns = [
    path("", home.front, name="front"),
    path("play/", home.home, name="home"),
    path("play/invitations/", home.invitations, name="invitations"),
    path("play-now/", home.play_now, name="play_now"),
    path("tables/new/", new_table.set_table, name="set_table"),
    path("tables/<uuid:table_id>/", room.waiting_room, name="waiting_room"),
    path("tables/<uuid:table_id>/join/", room.join, name="waiting_join"),
    path("tables/<uuid:table_id>/start/", room.start, name="waiting_start"),
    path("tables/<uuid:table_id>/leave/", room.leave, name="waiting_leave"),
]
