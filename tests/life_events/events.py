"""What can happen in the town. Each event lets `dice` choose to whom, among those it can."""

import re
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from benchmarks.school import choosing
from games.classroom.models import ClassSession
from games.models import Game
from games.tables.table import load_table
from lessons.assignments.models import Assignment, Task
from lessons.privacy.leaving import losses_of
from sleepingqueens.accounts.access import (
    children_at_home,
    children_of,
    family_of,
    present_children_of,
)
from sleepingqueens.accounts.models import Adult, Classroom, Family, HandOver
from sleepingqueens.guardians import links
from tests.games.classroom.room import DEFAULTS, card_token
from tests.games.tables.staging import post

from .town import PASSWORD, adults, afresh, classes, in_order, teacher_of

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve", "Mo", "Zed")
FRAGMENT = {"HX-Request": "true"}


class NobodyFits(Exception):
    """There is nobody to whom the event could happen just now."""


def pick(dice, among):
    if not (among := list(among)):
        raise NobodyFits
    return dice.choice(among)


def some(dice, among, most=2):
    pick(dice, among := list(among))
    return dice.sample(among, dice.randint(1, min(most, len(among))))


def a_pupil(dice, **which):
    pairs = [(room, child) for room in classes(**which) for child in in_order(room.children)]
    return pick(dice, pairs)


def a_child_at_home(dice):
    return pick(dice, [(a, child) for a in adults() for child in children_at_home(a)])


def add_child(town, dice, adult=None, name=None):
    adult = adult or pick(dice, adults())
    form = {"display_name": name or dice.choice(NAMES), "school_year": 2, "avatar": "fox"}
    offered = town.page(adult, "add_child").context["form"].homes
    town.post(adult, reverse("add_child"), form | {"family": dice.choice(list(offered))})


def move(town, dice):
    old, _child = a_pupil(dice)
    teacher = teacher_of(old)
    new = pick(dice, [each for each in classes(teachers=teacher, archived_at=None) if each != old])
    children = some(dice, in_order(old.children))
    form = {"children": [child.pk for child in children], "to": new.pk}
    had = {child.pk: child.attempts.count() for child in children}
    town.post(teacher, reverse("move_pupils", args=[old.pk]), form, room=new, attempts=had)


def merge(town, dice):
    room, keep = a_pupil(dice, archived_at=None)
    teacher = teacher_of(room)
    duplicate = pick(dice, in_order(present_children_of(teacher).exclude(pk=keep.pk)))
    had = {keep.pk: keep.attempts.count() + duplicate.attempts.count()}
    url = reverse("merge_pupil", args=[room.pk, keep.pk])
    town.post(teacher, url, {"duplicate": duplicate.pk}, duplicate=duplicate, attempts=had)
    town.merged[duplicate.pk] = keep.pk


def archive(town, dice):
    room = pick(dice, classes())
    form = {"restore": ""} if room.archived_at else {}
    town.post(teacher_of(room), reverse("class_archive", args=[room.pk]), form)


def erase(town, dice):
    """Removes one link, which erases the child if it was their last."""
    if dice.random() < 0.5:
        room, child = a_pupil(dice)
        adult, url = teacher_of(room), reverse("remove_pupil", args=[room.pk, child.pk])
    else:
        room, (adult, child) = None, a_child_at_home(dice)
        url = reverse("remove_child", args=[child.pk])
    town.post(adult, url, {"erase": ""}, child=child, room=room)


def rename(town, dice):
    if dice.random() < 0.5:
        room, child = a_pupil(dice, archived_at=None)
        adult, url = teacher_of(room), reverse("pupil", args=[room.pk, child.pk])
    else:
        adult, child = a_child_at_home(dice)
        url = reverse("edit_child", args=[child.pk])
    town.post(adult, url, {"display_name": dice.choice(NAMES), "school_year": 2, "avatar": "owl"})
    for room in classes(children=child, archived_at=None):
        assert room.children.filter(display_name=afresh(child).display_name).count() == 1


def link(town, dice, adult=None, pupil=None):
    room, child = pupil or a_pupil(dice, archived_at=None)
    guardian = adult or pick(dice, adults())
    slips = reverse("guardian_slips", args=[room.pk], query={"child": child.pk})
    code = re.search(r'slip-code">([^<]+)<', town.post(teacher_of(room), slips).text)[1]
    town.post(guardian, reverse("guardian_code"), {"link": code}, child=child)
    if child not in children_at_home(guardian):
        same = None if adult else dice.choice([None, *links.home_records(guardian)])
        form = {"same_as": same.pk if same else "new"}
        town.post(guardian, reverse("guardian_join"), form, child=child, duplicate=same)
        if same:
            town.merged[same.pk] = child.pk


def unlink(town, dice):
    room = pick(dice, classes(archived_at=None, children__families__isnull=False))
    child = pick(dice, in_order(room.children.exclude(families=None)))
    family = pick(dice, child.families.order_by("pk"))
    url = reverse("unlink_family", args=[room.pk, child.pk, family.pk])
    town.post(teacher_of(room), url, child=child, family=family)


def join_family(town, dice, host=None, guest=None):
    host = host or a_child_at_home(dice)[0]
    guest = guest or pick(dice, [a for a in adults() if not family_of(host).adults.contains(a)])
    town.post(guest, reverse("open_link"), _invitation(town, host, reverse("invite_to_family")))
    town.post(guest, reverse("account_signup"))


def join_class(town, dice, guest=None, room=None):
    room = room or pick(dice, classes(archived_at=None))
    guest = guest or pick(dice, [a for a in adults() if not room.teachers.contains(a)])
    url = reverse("invite_teacher", args=[room.pk])
    town.post(guest, reverse("open_link"), _invitation(town, teacher_of(room), url))
    town.post(guest, reverse("account_signup"))


def _invitation(town, host, url):
    return {"link": town.post(host, url).context["link"]}


def remove_adult(town, dice):
    """By the first adult of the family or class, or by leaving."""
    homes = [(each, each.adults.through.objects.filter(family=each)) for each in _families()]
    not_leads = Classroom.teachers.through.objects.exclude(adult__posts__is_lead=True)
    rooms = [(each, not_leads.filter(classroom=each)) for each in classes()]
    circle, ties = pick(dice, [pair for pair in homes + rooms if pair[1].count() > 1])
    members = [each.adult for each in ties.order_by("pk")]
    adult = dice.choice(members)
    asker = dice.choice([members[0], adult])
    if isinstance(circle, Family):
        url = reverse("remove_from_family", args=[adult.pk], query={"family": circle.pk})
        asked = town.browser(asker).get(url).context["form"].fields
        form = {key: dice.choice(("both", "goes", "stays")) for key in asked}
    else:
        url, form = reverse("remove_teacher", args=[circle.pk, adult.pk]), {}
    town.post(asker, url, form, adult=adult, circle=circle)


def _families():
    return Family.objects.order_by("pk")


def delete_account(town, dice):
    # The school would close with its last teacher, and little could happen afterwards.
    adult = pick(dice, [each for each in adults() if len(losses_of(each).classrooms) < 2])
    admin = Adult.objects.get(is_admin=True)
    asker, url = dice.choice(
        [(adult, reverse("delete_account")), (admin, reverse("delete_adult", args=[adult.pk]))]
    )
    form = {"password": PASSWORD, "erases": len(losses_of(adult).children)}
    town.post(asker, url, form, adult=adult)
    assert town.said, "The deletion was refused"


def hand_over(town, dice, adult=None, children=None):
    """And the children start a game on that tablet, with a grown-up's guest seat or a bot."""
    adult = adult or pick(dice, [each for each in adults() if present_children_of(each)])
    children = children or some(dice, in_order(present_children_of(adult)))
    town.tablets.append(tablet := town.hand_over(adult, children))
    seats = [*(child.pk for child in children), dice.choice(("guest", "sleepy"))]
    tablet.browser.post(reverse("set_table"), {"seat": seats}, follow=True)


def sign_out_device(town, dice):
    adult = pick(dice, [each for each in adults() if children_of(each).exclude(hand_overs=None)])
    device = pick(dice, town.page(adult, "family_settings").context["devices"])
    tablet, children = _tablet_of(town, device), {c.pk: str(c) for c in device.children}
    town.post(adult, reverse("sign_out_device", args=[device.id]), tablet=tablet, children=children)


def _tablet_of(town, device):
    key = HandOver.objects.get(pk=device.id).session_id
    return next(each for each in town.tablets if each.browser.session.session_key == key)


def sign_out_class(town, dice):
    room = pick(dice, classes(archived_at=None))
    town.post(teacher_of(room), reverse("class_door", args=[room.pk]), {"sign_out": ""}, room=room)


def revoke_card(town, dice):
    room, child = a_pupil(dice, archived_at=None)
    url = reverse("revoke_card", args=[room.pk, child.pk])
    town.post(teacher_of(room), url, child=child, old_card=card_token(child))


def start_session(town, dice, room=None):
    """Or, where one is running, a latecomer joins it."""
    room = room or a_pupil(dice, archived_at=None)[0]
    teacher, pupils = teacher_of(room), in_order(room.children)
    running = room.sessions.filter(ended_at=None)
    if late := running.exists():
        pupils = some(dice, pupils, 1)
    else:
        town.post(teacher, reverse("session_new", args=[room.pk]), DEFAULTS | {"table_size": 3})
    dice.shuffle(pupils)
    for party in filter(None, [pupils[:2], *([child] for child in pupils[2:])]):
        town.tablets.append(tablet := town.scan_cards(party))
        tablet.browser.get(reverse("home"), follow=True)
    if not late:
        _control(town, running.get(), "start")


def end_session(town, dice):
    session = pick(dice, ClassSession.objects.filter(ended_at=None).order_by("opened_at"))
    _control(town, session, "end")
    if ClassSession.objects.filter(pk=session.pk, ended_at=None).exists():
        _control(town, session, "end")


def _control(town, session, action):
    url = reverse("session_control", args=[session.pk])
    town.post(teacher_of(session.classroom), url, {"action": action}, session=session)


def play(town, dice, taps=4):
    """Every game goes on a little, on whichever tablet has the turn."""
    for game in Game.objects.filter(finished_at=None).order_by("activity"):
        for _tap in range(taps):
            _tap_once(town, dice, game)


def _tap_once(town, dice, game):
    table = load_table(game.pk)
    tablet = next((t for t in town.tablets if table.actor in table.seats_of(t.visitor)), None)
    if tablet is None or table.seats[table.actor].bot:
        return
    frame = tablet.browser.get(game.get_absolute_url(), headers=FRAGMENT).text
    if table.shown_seat(table.seats_of(tablet.visitor)) is None:
        reply = post(tablet.browser, game, "lift")
    elif answer := choosing.answer(frame, dice):
        reply = post(tablet.browser, game, "answer", **answer)
    elif table.check:
        reply = post(tablet.browser, game, "verdict", answer="true")
    else:
        reply = post(tablet.browser, game, "move", **choosing.move(frame, dice))
    assert reply.status_code == 200


def assign(town, dice):
    """And a child who has it on a tablet starts on it."""
    if dice.random() < 0.6:
        room = pick(dice, classes())
        adult, url = teacher_of(room), reverse("class_assignments", args=[room.pk])
        children = in_order(room.children)
    else:
        room, (adult, child) = None, a_child_at_home(dice)
        url, children = reverse("child_assignments", args=[child.pk]), [child]
    due = timezone.now().date() + timedelta(days=dice.randint(2, 9))
    form = {"who": "class", "goal": "games", "games": 2, "due": due}
    town.post(
        adult, url, form, children=children, room=room, assignments=Assignment.objects.count()
    )
    for tablet in town.tablets:
        if task := Task.objects.standing().filter(child__in=tablet.visitor.playing_ids).last():
            reply = tablet.browser.post(reverse("play_assignment", args=[task.pk]), follow=True)
            assert reply.status_code == 200
            return


LIFE_EVENTS = (move, merge, archive, erase, rename, link, unlink, remove_adult, delete_account)
DAILY_EVENTS = (
    *(add_child, join_family, join_class, hand_over, sign_out_device, sign_out_class, revoke_card),
    *(start_session, end_session, play, assign),
)
