"""What must hold after every step. Each check looks at pages and browsers as their users would."""

import re
from dataclasses import dataclass

from django.urls import reverse
from django.utils.html import escape, strip_tags

from games.classroom.models import ClassSession, Deal
from games.classroom.summary import summary_of
from games.models import Game
from games.tables.table import load_table
from sleepingqueens.accounts.access import present_children_of
from sleepingqueens.accounts.models import Adult, Child, Family, HandOver

from .town import adults, classes, teacher_of, undone

# What a summary offers to do next follows the class as it is today.
CONTROLS = re.compile(
    r'<form.*?</form>|<a class="button.*?</a>|<p class="muted no-print.*?</p>', re.DOTALL
)


@dataclass
class Finished:
    classroom_id: int
    words: str
    # For each participant: their child, and their line of the summary.
    lines: dict


def read_summary(town, session):
    page = town.page(teacher_of(session.classroom), "session_summary", session.pk).text
    body = CONTROLS.sub("", page[page.index("<h1") : page.index("</main>")])
    lines = {
        each.pk: (each.child_id, (each.name, each.avatar, score))
        for each, score in summary_of(session).scores.items()
    }
    return Finished(session.classroom_id, " ".join(strip_tags(body).split()), lines)


def check_summaries(town, earlier):
    """`earlier` is brought up to date. Only erasing a child changes one, and only their part."""
    ended = ClassSession.objects.exclude(ended_at=None)
    now = {session.pk: read_summary(town, session) for session in ended}
    living = set(Child.objects.values_list("pk", flat=True))
    for key, was in earlier.items():
        if not classes(pk=was.classroom_id):
            continue
        assert key in now, "A finished summary has gone"
        lines = was.lines.items()
        kept = {pk: line for pk, (child, line) in lines if town.merged.get(child, child) in living}
        shown = {pk: line for pk, (_child, line) in now[key].lines.items()}
        assert shown == kept, "Summary changed"
        if len(kept) == len(lines):
            assert now[key].words == was.words, "Summary changed"
    earlier.clear()
    earlier.update(now)


def check_seats(town):
    visitors = [(tablet, tablet.visitor) for tablet in town.tablets]
    for game in Game.objects.filter(finished_at=None):
        table = load_table(game.pk)
        waiting = {seat.number for seat in table.seats if not seat.bot}
        for tablet, visitor in visitors:
            if held := waiting & set(table.seats_of(visitor)):
                frame = tablet.browser.get(game.get_absolute_url(), headers={"HX-Request": "true"})
                waiting -= held if frame.status_code == 200 else set()
        if deal := Deal.objects.filter(game=game).first():
            for seat in (table.seats[number] for number in waiting):
                assert _teacher_frees(town, deal.table.session, seat), f"Stuck seat: {seat.child}"
        elif waiting:
            assert _can_be_taken_up(town, table), f"Stuck seats at home: {waiting}"


def _teacher_frees(town, session, seat):
    with undone():
        url = reverse("session_child_act", args=[session.pk, seat.child_id])
        town.browser(teacher_of(session.classroom)).post(url, {"action": "remove"})
        table = load_table(seat.game_id)
        return table.actor is None or bool(table.seats[seat.number].bot)


def _can_be_taken_up(town, table):
    """Some adult can hand over a tablet that has every seat, or nobody can reach the game."""
    people = {seat.number for seat in table.seats if not seat.bot}
    children = [seat.child for seat in table.seats if seat.child_id]
    theirs = {adult: set(present_children_of(adult)) for adult in adults()}
    for adult in (adult for adult, own in theirs.items() if own >= set(children)):
        with undone():
            tablet = town.hand_over(adult, children)
            tablet.browser.get(table.game.get_absolute_url())
            if people <= set(load_table(table.game.pk).seats_of(tablet.visitor)):
                return True
    return not any(own & set(children) for own in theirs.values())


def check_access(town):
    homes = {}
    for family in Family.objects.exclude(children=None):
        links = family.adults.through.objects.filter(family=family).order_by("pk")
        assert links, "A family with children has no adult"
        host, *others = homes[family] = [each.adult for each in links]
        page = town.page(host, "family_settings", family=family.pk).text if others else ""
        for adult in others:
            remove = reverse("remove_from_family", args=[adult.pk])
            assert _lists(page, adult, remove), f"Unlisted in the family: {adult}"
    for room in classes():
        _check_class(town, room, homes)
    _check_tablets(town)
    assert not Child.objects.filter(families=None, classrooms=None), "A child is nobody's"


def _lists(page, person, way_to_revoke):
    return escape(person) in page and way_to_revoke in page


def _check_class(town, room, homes):
    links = room.teachers.through.objects.filter(classroom=room).order_by("pk")
    host, *others = [each.adult for each in links]
    page = town.page(host, "class_settings", room.pk).text if others else ""
    for adult in others:
        remove = reverse("remove_teacher", args=[room.pk, adult.pk])
        if room.school and room.school.leads.contains(adult):
            remove = "School lead"
        assert _lists(page, adult, remove), f"Unlisted teacher: {adult}"
    if room.archived_at:
        return
    rows = town.page(host, "class_guardians", room.pk).text.split('<h2 id="name-')[1:]
    for child in room.children.all():
        (row,) = (each for each in rows if each.startswith(str(child.pk)))
        families = child.families.all()
        listed = set(re.findall(r"<bdi>([^<]+@[^<]+)</bdi>", row))
        assert listed == {str(adult) for each in families for adult in homes[each]}, "Unlisted"
        for family in families:
            assert reverse("unlink_family", args=[room.pk, child.pk, family.pk]) in row, "Unlisted"


def _check_tablets(town):
    pages = {}
    for tablet in town.tablets:
        session = tablet.browser.session
        for child in Child.objects.filter(pk__in=tablet.visitor.child_ids):
            if tablet.granted_by is None:
                (room,) = classes(pk=session["classroom"])
                assert room.children.contains(child), f"{child} is on a former class's tablet"
                if room not in pages:
                    pages[room] = town.page(teacher_of(room), "classroom", room.pk).text
                assert 'name="sign_out"' in pages[room], f"Unlisted class tablet of {child}"
                continue
            adult = Adult.objects.filter(pk=tablet.granted_by).first()
            may_grant = present_children_of(adult) if adult else ()
            assert child in may_grant, f"Outlived its reason: {child}"
            if adult not in pages:
                pages[adult] = town.page(adult, "family_settings").text
            ids = HandOver.objects.filter(session=session.session_key).values_list("pk", flat=True)
            rows = re.findall(r'<div id="device-(\d+)">(.*?)</li>', pages[adult], re.DOTALL)
            assert any(
                _lists(row, child, reverse("sign_out_device", args=[key]))
                for key, row in rows
                if int(key) in ids
            ), f"Unlisted tablet of {child}"
