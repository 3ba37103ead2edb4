from django.urls import reverse

from sleepingqueens.accounts.models import Adult
from tests.cast import adult_client


def open_invitation(laptop, room, client):
    link = laptop.post(reverse("invite_teacher", args=[room.pk])).context["link"]
    return link, client.post("/link/", {"link": link}).url


def remove(client, room, adult):
    return client.post(reverse("remove_teacher", args=[room.pk, adult.pk]))


def test_a_colleague_joins_by_a_link_that_works_once(client, laptop, room, other_teacher):
    colleague = adult_client(other_teacher)
    link, url = open_invitation(laptop, room, colleague)
    assert "Teach Oak?" in colleague.get(url).text
    assert colleague.post(url, follow=True).context["classroom"] == room
    assert client.post("/link/", {"link": link}).status_code == 410


def test_the_link_can_make_the_colleagues_account(client, laptop, room):
    _link, url = open_invitation(laptop, room, client)
    client.post(url, {"email": "new@example.org", "password": "seven sleepy queens"})
    assert list(Adult.objects.get(email="new@example.org").classrooms.all()) == [room]


def test_a_guest_cannot_turn_out_their_host_and_the_last_teacher_cannot_leave(
    laptop, room, teacher, other_teacher
):
    room.teachers.add(other_teacher)
    assert remove(adult_client(other_teacher), room, teacher).status_code == 404
    remove(laptop, room, other_teacher)
    assert remove(laptop, room, teacher).status_code == 404
    assert list(room.teachers.all()) == [teacher]
