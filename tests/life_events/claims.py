"""Each message that an event can show, and what must be so for it to be true.

A check gets the town, what the step was about, and the message's own words.
"""

import re

from django.urls import reverse

from lessons.assignments.models import Assignment
from lessons.models import Attempt
from sleepingqueens.accounts.access import children_at_home
from sleepingqueens.accounts.models import Adult, Child, Classroom
from sleepingqueens.classes.cards import card_of
from sleepingqueens.guardians import codes

from .town import afresh, undone

CHECKS = {}


def claim(pattern):
    return lambda check: CHECKS.setdefault(re.compile(pattern), check)


def check_messages(town):
    for words, about in town.said:
        found = [(check, it) for each, check in CHECKS.items() if (it := each.fullmatch(words))]
        assert found, f"Say in claims.py what makes this true: {words}"
        for check, match in found:
            assert check(town, about, *match.groups()), f"Untrue: {words}"


def has_history(about):
    return all(Attempt.objects.filter(child=pk).count() == n for pk, n in about.attempts.items())


def is_on_a_tablet(town, child):
    return any(child.pk in tablet.visitor.child_ids for tablet in town.tablets)


@claim(r"(\d+) (?:child is|children are) now in (.+), with their history\.")
def moved(town, about, count, name):
    there = about.room.children.filter(pk__in=about.attempts).count()
    return (there, about.room.name) == (int(count), name) and has_history(about)


@claim(r".+ already has a child called (.+), so the one you moved is now (.+), and needs the .+")
def renamed_by_a_move(town, about, old, new):
    roll = about.room.children
    moved = roll.get(display_name=new, pk__in=about.attempts)
    return roll.filter(display_name=old).exists() and card_of(moved).handle in about.page.text


@claim(r"The two records are now one, under the name (.+)\.")
def merged(town, about, name):
    kept = Child.objects.get(pk__in=about.attempts)
    return not afresh(about.duplicate) and kept.display_name == name and has_history(about)


@claim(r"(.+)’s record is erased\.")
def erased(town, about, name):
    gone = not afresh(about.child) and not Attempt.objects.filter(child=about.child.pk).exists()
    return gone and about.child.display_name == name


@claim(r".+ is no longer in this class\.")
def left_the_class(town, about):
    return afresh(about.child) and not about.room.children.contains(about.child)


@claim(r"(?:.+ is no longer in your family|You have left that family)\.")
def left_the_family(town, about):
    if hasattr(about, "adult"):
        return not about.circle.adults.contains(about.adult)
    own = [tablet for tablet in town.tablets if tablet.granted_by == about.asker.pk]
    teaches = about.asker.classrooms.filter(children=about.child).exists()
    still_plays = not teaches and any(about.child.pk in each.visitor.child_ids for each in own)
    is_home = about.child in children_at_home(about.asker)
    return afresh(about.child) and not is_home and not still_plays


@claim(r".+ keeps the children they added: (.+)")
def kept_children(town, about, names):
    return set(names.split(", ")) <= {str(child) for child in children_at_home(about.adult)}


@claim(r".+ no longer teaches .+\.")
def stopped_teaching(town, about):
    url = reverse("classroom", args=[about.circle.pk])
    return town.browser(about.adult).get(url).status_code == 404


@claim(r"The account is deleted\.")
def deleted(town, about):
    signed_out = town.browser(about.adult).get(reverse("family")).status_code == 302
    return signed_out and not Adult.objects.filter(pk=about.adult.pk).exists()


@claim(r"(.+) is in your family now, with one record for home and school\.")
def linked(town, about, name):
    town.page(about.asker, "child_history", about.child.pk)
    one_record = not (about.duplicate and afresh(about.duplicate))
    return one_record and children_at_home(about.asker).get(pk=about.child.pk).display_name == name


@claim(r".+ is already in your family\. The code is still unused\.")
def already_linked(town, about):
    unused = codes.unused().filter(enrolment__child=about.child).exists()
    return unused and about.child in children_at_home(about.asker)


@claim(r"No new code was made: these are still unused\.")
def enough_codes(town, about):
    return about.page.text.count("slip-code") >= codes.MOST_UNUSED


@claim(r"That family no longer sees .+, who needs a new sign-in card\.")
def unlinked(town, about):
    new_card = afresh(about.child).card_version > about.child.card_version
    sees = about.family.children.contains(about.child) or is_on_a_tablet(town, about.child)
    return new_card and not sees


@claim(r".+’s old card no longer works\. Print the new one\.")
def revoked(town, about):
    with undone():
        tablet = town.scan_cards([])
        tablet.browser.post(reverse("scan_card"), {"link": about.old_card})
        return not tablet.visitor.child_ids and not is_on_a_tablet(town, about.child)


@claim(r"Signed out of that device: (.+)")
def device_signed_out(town, about, names):
    still_there = set(about.children) & set(about.tablet.visitor.child_ids)
    return not still_there and names == ", ".join(about.children.values())


@claim(r"Every device is signed out\.")
def class_signed_out(town, about):
    """The class's devices, that is. A family's are the family's to sign out."""
    for tablet in town.tablets:
        here = about.room.children.filter(pk__in=tablet.visitor.child_ids)
        if tablet.granted_by:
            others = Classroom.objects.filter(teachers=tablet.granted_by).exclude(pk=about.room.pk)
            here = here.exclude(families__adults=tablet.granted_by).exclude(classrooms__in=others)
        elif tablet.browser.session.get("classroom") != about.room.pk:
            continue
        if here:
            return False
    return True


@claim(r"The assignment is set\. It is on their home page now\.")
def assigned(town, about):
    assignment = Assignment.objects.latest("pk")
    with undone():
        for child in about.children:
            task = assignment.tasks.get(child=child)
            home = town.hand_over(about.asker, [child]).browser.get(reverse("home"))
            if reverse("play_assignment", args=[task.pk]) not in home.text:
                return False
    return True


@claim(r"Nobody has joined yet, so there is nobody to seat\.")
def nobody_came(town, about):
    return not about.session.members.exclude(device="").exists()


@claim(r"This class is archived, so .+")
def archived(town, about):
    return about.room.archived_at and Assignment.objects.count() == about.assignments


@claim(r"The list is imported\. Joined: (\d+)\. Moved: \d+\. Left: \d+\.")
def imported(town, about, joined):
    now = set(Child.objects.values_list("pk", flat=True))
    return about.before <= now and len(now - about.before) <= int(joined)


@claim(r"A new classmate had their name, so these need new cards: (.+)")
def renamed_by_an_import(town, about, names):
    return all(Child.objects.filter(display_name=name).exists() for name in names.split(", "))


@claim(r"The new year is undone\. .+")
def year_undone(town, about):
    restored = Classroom.objects.filter(pk__in=[room.pk for room in about.archived])
    return not restored.exclude(archived_at=None).exists()


@claim(r"These new classes stay, because children were added to them: (.+)")
def classes_kept(town, about, names):
    with_children = Classroom.objects.filter(archived_at=None).exclude(children=None)
    return all(with_children.filter(name=name).exists() for name in names.split(", "))
