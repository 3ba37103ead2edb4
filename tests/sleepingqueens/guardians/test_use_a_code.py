import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.queens_table.kind import QUEENS
from games.tables import host_controls
from games.tables.new_game import child_seat, start_game
from lessons.models import Attempt
from sleepingqueens.accounts.access import children_of
from sleepingqueens.accounts.models import Adult, Child, Site
from sleepingqueens.guardians import code_limits, codes, links
from tests.cast import adult_client, child_client
from tests.factories import ChildFactory
from tests.lessons.assignments.doing import answer, set_work

ENTER, JOIN = "/guardian/", "/guardian/join/"
ACCOUNT = {"email": "new@example.org", "password": "a long enough one", "time_zone": "Asia/Tokyo"}


@pytest.fixture
def pupil(classroom):
    classroom.children.add(pupil := ChildFactory(display_name="Pip"))
    return pupil


def slip(classroom, pupil):
    return codes.text_of(codes.issue(classroom, [pupil])[0], Site.load())


@pytest.fixture
def text(classroom, pupil):
    return slip(classroom, pupil)


def use(client, text, **form):
    client.post(ENTER, {"link": text})
    return client.post(JOIN, form, follow=True)


def test_a_newcomer_signs_up_though_sign_up_is_closed(client, pupil, text):
    page = use(client, f" {text.lower().replace('-', ' ')} ", **ACCOUNT)
    adult = Adult.objects.get(email="new@example.org")
    assert "Pip is in your family now" in page.text
    assert list(children_of(adult)) == [pupil]
    assert (adult.is_admin, adult.families.get().time_zone) == (False, "Asia/Tokyo")


def test_a_newcomer_who_signs_up_in_spanish_will_be_written_to_in_spanish(text):
    use(Client(headers={"Accept-Language": "es"}), text, **ACCOUNT)
    assert Adult.objects.get(email="new@example.org").language == "es"


def test_a_code_works_once_even_for_two_who_opened_it_together(client, other_parent, pupil, text):
    client.post(ENTER, {"link": text})
    stale = codes.find(text)
    use(adult_client(other_parent), text)
    assert client.post(JOIN, ACCOUNT).status_code == 410
    with pytest.raises(links.CodeSpent):
        links.sign_up(stale, **ACCOUNT)
    assert not Adult.objects.filter(email="new@example.org").exists()
    assert pupil.families.count() == 1


def test_a_code_expires(text):
    for days, works in ((13, True), (14, False)):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            assert bool(codes.find(text)) == works


def test_a_refused_sign_up_leaves_the_code_unused(client, parent, text):
    assert "already has an account" in use(client, text, **ACCOUNT | {"email": parent.email}).text
    assert codes.find(text)


def test_no_password_is_asked_for_over_a_plain_network(text):
    assert use(Client(REMOTE_ADDR="203.0.113.9"), text, **ACCOUNT).status_code == 403


def test_the_code_survives_signing_in_on_a_handed_over_tablet(parent, child, text):
    parent.set_password("a long enough one")
    parent.save()
    tablet = child_client(child)
    tablet.post(ENTER, {"link": text})
    sign_in = {"login": parent.email, "password": "a long enough one", "next": JOIN}
    assert "Follow Pip" in tablet.post(reverse("account_login"), sign_in, follow=True).text


def test_a_child_can_have_guardians_in_two_homes(classroom, pupil, parent, other_parent):
    for adult in (parent, other_parent):
        use(adult_client(adult), slip(classroom, pupil), same_as="new")
        assert pupil in children_of(adult)


def test_a_guardian_who_already_has_the_child_spends_no_code(classroom, parent, child):
    text = slip(classroom, child)
    assert "already in your family" in use(adult_client(parent), text).text
    assert codes.find(text)


def test_the_record_from_home_and_the_one_from_school_become_one(
    other_parent, other_child, pupil, text
):
    answer(other_child), answer(pupil)
    client = adult_client(other_parent)
    assert "choose again" in use(client, text).text
    use(client, text, same_as=other_child.pk)
    assert list(children_of(other_parent)) == [pupil]
    assert pupil.attempts.count() == 2


def test_a_child_in_a_class_or_somebody_elses_is_never_merged(parent, child, other_child, text):
    for target in (child, other_child):
        assert "choose again" in use(adult_client(parent), text, same_as=target.pk).text
        assert Child.objects.filter(pk=target.pk).exists()


def test_wrong_codes_make_that_address_wait(client, text):
    for typed in ["", "\0", "é" * 5000, *["CCCC-CCCC-CCCC"] * (code_limits.WRONG_CODES.most - 3)]:
        assert "does not work" in client.post(ENTER, {"link": typed}).text
    assert Client().post(ENTER, {"link": text}).status_code == 429
    assert Client(REMOTE_ADDR="203.0.113.9").post(ENTER, {"link": text}).url == JOIN
    with time_machine.travel(timezone.now() + timedelta(minutes=11)):
        assert client.post(ENTER, {"link": text}).url == JOIN


def test_no_page_that_a_guardian_can_reach_names_a_classmate(client, classroom, pupil, text):
    classroom.children.add(classmate := ChildFactory(display_name="Quillon"))
    set_work(classroom, [pupil, classmate])
    table = start_game(QUEENS, QUEENS.default_rules(), [child_seat(pupil), child_seat(classmate)])
    host_controls.call_time(table, at_once=True)
    Attempt.objects.filter(pk=answer(pupil).pk).update(activity=table.game.activity)
    use(client, text, **ACCOUNT)
    waiting, seen = ["/family/", table.game.get_absolute_url()], set()
    while waiting:
        if (path := waiting.pop()) in seen or path.startswith("/static/"):
            continue
        seen.add(path)
        page = client.get(path, follow=True)
        body = b"".join(page).decode(errors="replace")
        assert "Quillon" not in body, path
        assert str(classmate.pk) not in body, path
        waiting += re.findall(r'href="(/[^"?#]*)', body)
    assert {
        reverse("child_assignments", args=[pupil.pk]),
        reverse("replay", args=[table.game.pk]),
    } <= seen
