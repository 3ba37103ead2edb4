"""What a lead does to the whole school."""

from django.urls import reverse

from lessons.whole_school import new_year
from sleepingqueens.accounts.models import Child, School
from tests.lessons.whole_school.files import confirmation, previewed

from .events import NAMES, NobodyFits, pick
from .town import classes, in_order


def _school():
    if (school := School.objects.first()) is None:
        raise NobodyFits
    return school, school.leads[0]


def reimport(town, dice):
    """Most stay, and some move or leave. One joins."""
    (school, lead), rows = _school(), {}
    rooms = classes(school=school, archived_at=None)
    for room in rooms:
        for child in in_order(room.children):
            key = room.enrolments.get(child=child).source_id or child.pk.hex
            if dice.random() > 0.15:
                there = room if dice.random() > 0.25 else dice.choice(rooms)
                rows[child.pk] = f"{child.display_name.split()[0]},{there.name},{key}"
    rows[None] = (
        f"{dice.choice(NAMES)},{pick(dice, rooms).name},N{Child.objects.count()}-{dice.random()}"
    )
    text = "\n".join(["First name,Class,ID", *rows.values()])
    preview = previewed(town.browser(lead), school, text)
    if "draft" not in preview.context:
        raise NobodyFits
    before = set(Child.objects.values_list("pk", flat=True))
    town.post(
        lead, reverse("school_import", args=[school.pk]), confirmation(preview), before=before
    )


def change_year(town, dice):
    """Begins one, or undoes today's."""
    school, lead = _school()
    before, form = set(Child.objects.values_list("pk", flat=True)), {"edition": school.edition}
    if year := new_year.undoable(school):
        archived = list(year.archived.all())
        town.post(lead, reverse("undo_new_year", args=[school.pk]), form, archived=archived)
    else:
        rooms = classes(school=school, archived_at=None)
        for room in rooms:
            form[f"next-{room.pk}"] = dice.choice([each.pk for each in rooms] * 2 + ["leave"])
        pick(dice, rooms)
        town.post(lead, reverse("school_new_year", args=[school.pk]), form)
        assert new_year.undoable(school)
    assert before == set(Child.objects.values_list("pk", flat=True))


SCHOOL_EVENTS = (reimport, change_year)
