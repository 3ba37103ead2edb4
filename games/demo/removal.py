"""Removing the demo school, and nothing real that was put in its accounts."""

from games.demo.models import DemoSchool
from lessons.privacy.leaving import Losses, delete_account, losses_of
from sleepingqueens.accounts import erasure
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.classes import roll
from sleepingqueens.database import writing


@writing()
def remove(school: DemoSchool) -> dict[Adult, Losses]:
    """Returns the accounts that stay, each with what would have gone with it.

    A child who also belongs to another family or class stays there.
    """
    classrooms = list(school.classrooms.all())
    made: list[Adult | Classroom] = [*school.adults, *classrooms]
    # The clock stood still while the school was made, so all that is simulated shares one time.
    simulated = {"created_at__in": {each.created_at for each in made}}
    for classroom in classrooms:
        for child in classroom.children.filter(**simulated):
            roll.remove(child, classroom)
        if all(erasure.link_count(child) > 1 for child in classroom.children.all()):
            roll.delete(classroom)
    kept = {}
    for adult in school.adults:
        for family in losses_of(adult).families:
            for child in family.children.filter(**simulated):
                erasure.remove_child(child, family)
        losses = losses_of(adult)
        if losses.classrooms or losses.children:
            kept[adult] = losses
        else:
            delete_account(adult)
    DemoSchool.objects.filter(pk=school.pk).delete()
    return kept
