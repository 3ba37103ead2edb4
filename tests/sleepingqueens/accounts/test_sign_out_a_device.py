import re
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from lessons.privacy import leaving
from sleepingqueens.accounts import erasure, invitations
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.models import HandOver
from sleepingqueens.classes import cards, merging, roll
from sleepingqueens.live import hub
from tests.cast import adult_client, child_client
from tests.factories import AdultFactory, ChildFactory

from .steps import handed_over, open_link, visitor

IPAD = "Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"


@pytest.fixture
def partner(parent):
    family_of(parent).adults.add(adult := AdultFactory(name="Sam"))
    return adult


def sign_out_buttons(adult):
    page = adult_client(adult).get("/family/settings/").text
    return re.findall(r'action="(/family/devices/[^"]+)"', page)


def children_on(device):
    return set(visitor(device).child_ids)


def from_the_first_release(*children):
    """What 0.1.0 left of a hand-over, once the site is upgraded."""
    device = child_client(*children)
    session = device.session
    session.set_expiry(timedelta(days=180))
    session.save()
    migration = import_module("sleepingqueens.accounts.migrations.0006_list_earlier_hand_overs")
    migration.list_hand_overs(apps, None)
    return device


def test_a_lost_tablet_is_listed_and_signed_out(
    parent, partner, child, sibling, monkeypatch, django_capture_on_commit_callbacks
):
    kept, lost = handed_over(parent, child), Client(headers={"User-Agent": IPAD})
    open_link(lost, invitations.issue_tablet(partner))
    key, closed = lost.session.session_key, []
    page = adult_client(parent).get("/family/settings/").text
    assert "<b>iPad</b>" in page
    assert "Handed over by Sam" in page
    assert key not in page
    monkeypatch.setattr(hub, "close_session", closed.append)
    newest, _older = sign_out_buttons(parent)

    with django_capture_on_commit_callbacks(execute=True):
        said = adult_client(parent).post(newest, follow=True).text

    assert "Signed out of that device: Ada, Ben" in said
    assert key in closed
    assert lost.get("/play/").status_code == 302
    assert children_on(kept) == {child.pk}
    assert "not on your list" in adult_client(parent).post(newest, follow=True).text


def test_setting_a_table_for_children_lists_the_device_too(parent, child):
    adult_client(parent).post("/tables/new/", {"seat": [child.pk, "adult"]})
    assert len(sign_out_buttons(parent)) == 1


def test_nobody_outside_the_family_sees_or_ends_its_devices(
    parent, child, other_parent, teacher, classroom
):
    family_of(other_parent).children.add(child)
    device = handed_over(parent, child)
    for outsider in (other_parent, teacher):
        assert sign_out_buttons(outsider) == []
        adult_client(outsider).post(sign_out_buttons(parent)[0])
    assert children_on(device) == {child.pk}


@pytest.mark.parametrize("how", ["removed", "deleted"])
def test_an_adult_who_goes_loses_the_devices_they_handed_over(parent, partner, child, how):
    theirs, ours = handed_over(partner, child), handed_over(parent, child)
    if how == "removed":
        adult_client(parent).post(f"/family/adults/{partner.pk}/remove/")
    else:
        leaving.delete_account(partner)
    assert (children_on(theirs), children_on(ours)) == (set(), {child.pk})


def test_a_removed_adult_keeps_their_own_child_on_a_shared_device(
    parent, child, other_parent, other_child
):
    family_of(parent).adults.add(other_parent)
    device = handed_over(other_parent, child, other_child)
    adult_client(parent).post(f"/family/adults/{other_parent.pk}/remove/")
    assert children_on(device) == {other_child.pk}


def test_a_child_removed_from_a_family_leaves_its_devices(parent, child, sibling, classroom):
    device = handed_over(parent, child, sibling)
    erasure.remove_child(child, family_of(parent))
    assert children_on(device) == {sibling.pk}


@pytest.mark.parametrize(
    "change",
    [
        lambda room, teacher, child: room.teachers.remove(teacher),
        lambda room, teacher, child: roll.remove(child, room),
        lambda room, teacher, child: roll.set_archived(room, True),
    ],
    ids=["teacher removed", "pupil removed", "archived"],
)
def test_a_teachers_hand_over_ends_with_its_reason(parent, teacher, classroom, child, change):
    at_school, at_home = handed_over(teacher, child), handed_over(parent, child)
    assert len(sign_out_buttons(teacher)) == 1
    change(classroom, teacher, child)
    assert (children_on(at_school), children_on(at_home)) == (set(), {child.pk})


def test_the_tablet_plays_on_when_its_child_is_merged_into_a_pupil(parent, sibling):
    device, pupil = handed_over(parent, sibling), ChildFactory(card_version=3)
    merging.merge(pupil, sibling)
    assert visitor(device).playing_ids == (pupil.pk,)
    adult_client(parent).post(sign_out_buttons(parent)[0])
    assert children_on(device) == set()


def test_a_merge_does_not_bring_back_a_revoked_device(parent, sibling):
    device = handed_over(parent, sibling)
    cards.revoke(sibling)
    sibling.refresh_from_db()
    merging.merge(ChildFactory(), sibling)
    assert (children_on(device), sign_out_buttons(parent)) == (set(), [])


def test_a_device_that_lets_nobody_in_is_not_listed(parent, child, sibling):
    handed_over(parent, child)
    cards.revoke(child)
    expired = handed_over(parent, sibling).session.session_key
    Session.objects.filter(pk=expired).update(expire_date=timezone.now())
    assert sign_out_buttons(parent) == []


def test_a_device_from_the_first_release_works_and_is_listed(parent, child, sibling):
    Session.objects.create(pk="junk", session_data=".?:", expire_date="2100-01-01T00:00Z")
    device = from_the_first_release(child, sibling)
    assert children_on(device) == {child.pk, sibling.pk}
    assert abs(HandOver.objects.first().at - timezone.now()) < timedelta(minutes=5)
    (button,) = sign_out_buttons(parent)
    adult_client(parent).post(button)
    assert children_on(device) == set()


def test_such_a_device_ends_with_any_adult_who_could_have_handed_it_over(parent, partner, child):
    device = from_the_first_release(child)
    family_of(parent).adults.add(newcomer := AdultFactory())
    family_of(parent).adults.remove(newcomer)
    assert children_on(device) == {child.pk}
    family_of(parent).adults.remove(partner)
    assert children_on(device) == set()


def test_signing_a_classs_devices_out_includes_those_a_teacher_handed_over(
    parent, teacher, classroom, child
):
    at_school, at_home = handed_over(teacher, child), handed_over(parent, child)
    adult_client(teacher).post(f"/classes/{classroom.pk}/door/", {"sign_out": ""})
    assert (children_on(at_school), children_on(at_home)) == (set(), {child.pk})


def test_a_request_under_way_does_not_sign_a_child_back_in(parent, child, sibling, classroom):
    device = handed_over(parent, child, sibling)
    under_way = device.session
    under_way["playing"] = [str(child.pk)]
    erasure.remove_child(child, family_of(parent))
    under_way.save()
    assert (children_on(device), visitor(device).playing_ids) == ({sibling.pk}, ())
