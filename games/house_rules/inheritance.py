"""A family or class keeps its rules when their author is no longer one of its adults."""

from typing import Any

from games.house_rules.models import HouseChoice, RuleSet
from sleepingqueens.accounts.models import Adult, Classroom
from sleepingqueens.database import writing


@writing()
def hand_down(rule_set: RuleSet, *, author_stays: bool = True) -> None:
    """Call before its owner changes or deletes it. Circles that are not theirs get a copy."""
    copies: dict[Adult, RuleSet] = {}
    for choice in rule_set.choices.select_related("family", "classroom"):
        if choice.family:
            members = choice.family.adults.through.objects.filter(family=choice.family)
            adults = [each.adult for each in members.order_by("pk")]
        else:
            staff = Adult.classrooms.through.objects.filter(classroom=choice.classroom)
            adults = [each.adult for each in staff.order_by("pk")]
        heir = next((adult for adult in adults if adult != rule_set.owner), None)
        if heir is None or (author_stays and rule_set.owner in adults):
            continue
        if heir not in copies:
            copies[heir] = heir.rule_sets.create(name=rule_set.name, encoded=rule_set.encoded)
        choice.rule_set = copies[heir]
        choice.save(update_fields=["rule_set"])


def bequeath(adult: Adult) -> None:
    """Before their account is deleted, which deletes their sets."""
    for rule_set in adult.rule_sets.all():
        hand_down(rule_set, author_stays=False)


def carry_over(old: Classroom, new: Classroom, **_: Any) -> None:
    """A class that starts afresh for another year keeps its rules and its decks."""
    for choice in HouseChoice.objects.filter(classroom=old).values(
        "rule_set_id", "preset", "locked"
    ):
        HouseChoice.objects.create(classroom=new, **choice)
    new.decks.set(old.decks.all())
