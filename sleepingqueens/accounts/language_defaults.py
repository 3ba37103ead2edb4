"""Copies a family's or class's language and signs onto its children, so that a move reads no more.

The family's choice comes first, then that of the class they joined last.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models.signals import m2m_changed, post_save

from sleepingqueens.accounts.models import Child, Classroom, Enrolment, Family
from sleepingqueens.database import writing


def pass_down(child_ids: Iterable[UUID]) -> None:
    """Call it after a bulk change of links or settings. Other changes call it by signal."""
    languages = dict.fromkeys(child_ids, "")
    signs = dict(languages)
    classes = Enrolment.objects.filter(child__in=languages, classroom__archived_at=None)
    homes = Family.children.through.objects.filter(child__in=languages)
    with writing():
        for child, language, setting in [
            *classes.order_by("pk").values_list("child", "classroom__language", "classroom__signs"),
            *homes.order_by("pk").values_list("child", "family__language", "family__signs"),
        ]:
            languages[child], signs[child] = language or languages[child], setting or signs[child]
        alike = defaultdict(list)
        for child, language in languages.items():
            alike[language, signs[child]].append(child)
        for (language, setting), children in alike.items():
            Child.objects.filter(pk__in=children).update(
                default_language=language, default_signs=setting
            )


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
