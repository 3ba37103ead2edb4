"""Children coming and going. A session that is passed in must be locked."""

from collections.abc import Collection
from uuid import UUID

from django.utils import timezone

from games.classroom import deals, lifecycle, streams, tablets
from games.classroom.members import add_new_pupils
from games.classroom.models import ClassSession, Member
from games.tables import host_controls
from sleepingqueens.accounts.models import Child


def arrive(session: ClassSession, device: str, child_ids: Collection[UUID]) -> None:
    """Notes who is on this device now, and finds them a game if there is one to be had."""
    if session.ended_at:
        return
    before = {child_id for (child_id,) in Member.objects.children_on(session.pk, device)}
    came, gone = set(child_ids) - before, before - set(child_ids)
    here = session.members.filter(child__in=child_ids)
    if came and here.count() < len(child_ids):
        add_new_pupils(session)
    if gone:
        for member in session.members.filter(child__in=gone):
            leave(session, member)
    here.update(device=device, seen_at=timezone.now())
    if came:
        tablets.release_others(device, child_ids)
    placed = deals.place(session, deals.party_on(session, device))
    if placed or (came and session.started_at and not session.is_flying):
        streams.publish_room(session)
    elif came:
        streams.publish_arrival(session)


def leave(session: ClassSession, member: Member) -> None:
    deals.leave_table(member)
    member.device = ""
    member.save()
    streams.publish_room(session)


def leave_together(session: ClassSession, members: list[Member]) -> None:
    """Where a whole table goes, its game ends as theirs, and no bot plays on for them."""
    going = {member.child_id for member in members}
    for game in deals.running_games(session):
        if {seat.child_id for seat in game.seats if seat.child_id} <= going:
            host_controls.call_time(game, at_once=True)
    for member in members:
        deals.leave_table(member)
    session.members.filter(child__in=going).update(device="")
    streams.publish_room(session)


def leave_second_table(keep: Child, duplicate: Child) -> None:
    """For a merge of two who both came: nobody would be left to play the duplicate's seat."""
    came = Member.objects.filter(child=keep, session__ended_at=None).exclude(seen_at=None)
    for session_id in list(came.values_list("session", flat=True)):
        with lifecycle.locked(session_id) as session:
            if member := session.members.filter(child=duplicate).first():
                leave(session, member)


def remove(session: ClassSession, member: Member) -> None:
    deals.leave_table(member)
    member.removed = True
    member.save()
    streams.publish_room(session)


def readmit(session: ClassSession, member: Member) -> None:
    member.removed = False
    member.save()
    deals.place(session, deals.party_on(session, member.device))
    streams.publish_room(session)
