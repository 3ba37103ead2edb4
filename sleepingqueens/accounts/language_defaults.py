"""Copies a family's or class's settings onto its children, so that a move reads no more.

The family's language and signs come first, then those of the class they joined last. With school
years it is the other way round.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models.signals import m2m_changed, post_save
from django.dispatch import Signal

from sleepingqueens.accounts.models import Child, Classroom, Enrolment, Family
from sleepingqueens.database import writing

_COPIED = ("language", "signs", "year_system")
# Sent with `children` and the `system` that they are about to have.
year_system_changing = Signal()


def pass_down(child_ids: Iterable[UUID]) -> None:
    """Call it after a bulk change of links or settings. Other changes call it by signal."""
    ids = list(child_ids)
    languages, signs, systems = (dict.fromkeys(ids, "") for _copied in _COPIED)
    classes = Enrolment.objects.filter(child__in=ids, classroom__archived_at=None).order_by("pk")
    homes = Family.children.through.objects.filter(child__in=ids).order_by("pk")
    with writing():
        in_class = list(classes.values_list("child", *(f"classroom__{each}" for each in _COPIED)))
        at_home = list(homes.values_list("child", *(f"family__{each}" for each in _COPIED)))
        for child, language, setting, _system in in_class + at_home:
            languages[child], signs[child] = language or languages[child], setting or signs[child]
        for child, *_others, system in at_home + in_class:
            systems[child] = system or systems[child]
        alike = defaultdict(list)
        for child, language in languages.items():
            alike[language, signs[child], systems[child]].append(child)
        for (language, setting, system), children in alike.items():
            rows = Child.objects.filter(pk__in=children)
            # A child whose class is archived keeps its years, and so their levels.
            if system:
                year_system_changing.send(Child, children=rows, system=system)
                rows.update(year_system=system)
            rows.update(default_language=language, default_signs=setting)


def connect() -> None:
    for circle in (Family, Classroom):
        post_save.connect(_circle_saved, circle)
        m2m_changed.connect(_links_changed, circle.children.through)
    post_save.connect(_enrolled, Enrolment)


def _circle_saved(instance: Family | Classroom, created: bool, **_: Any) -> None:
    if not created:
        pass_down(instance.children.values_list("pk", flat=True))


def _links_changed(instance: Any, action: str, pk_set: set[Any] | None, **_: Any) -> None:
    if action in ("post_add", "post_remove") and pk_set:
        pass_down([instance.pk] if isinstance(instance, Child) else pk_set)


def _enrolled(instance: Enrolment, created: bool, **_: Any) -> None:
    if created:
        pass_down([instance.child_id])
