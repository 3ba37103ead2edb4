"""Making one child of two. Whatever points at the duplicate is made to point at the other."""

from collections.abc import Callable

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel, QuerySet

from sleepingqueens.accounts.models import Child, Enrolment
from sleepingqueens.database import writing

Merger = Callable[[Child, Child], None]
Rebuilder = Callable[[Child], object]
_mergers: list[Merger] = []
_rebuilders: list[Rebuilder] = []


def register(merger: Merger) -> Merger:
    """`merger(keep, duplicate)` will run first, for rows that must be combined, not just moved."""
    if merger not in _mergers:
        _mergers.append(merger)
    return merger


def register_rebuilder(rebuilder: Rebuilder) -> Rebuilder:
    """`rebuilder(keep)` will run last, when the duplicate has gone."""
    if rebuilder not in _rebuilders:
        _rebuilders.append(rebuilder)
    return rebuilder


@writing()
def merge(keep: Child, duplicate: Child) -> None:
    """Where both have a row that a child may have only one of, `keep`'s stays."""
    if keep.pk == duplicate.pk:
        raise ValueError("A child cannot be merged with themselves")
    both = Child.objects.select_for_update().filter(pk__in=[keep.pk, duplicate.pk])
    if len(both.order_by("pk")) != 2:
        raise Child.DoesNotExist
    _combine_enrolments(keep, duplicate)
    for merger in _mergers:
        merger(keep, duplicate)
    # Hidden relations include the tables behind many-to-many fields.
    for relation in Child._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            field = relation.field
            rows = field.model._base_manager.filter(**{field.name: duplicate})
            if not _repoint(rows, field.name, keep):
                for pk in list(rows.values_list("pk", flat=True)):
                    _repoint(rows.filter(pk=pk), field.name, keep)
    duplicate.delete()
    for rebuilder in _rebuilders:
        rebuilder(keep)


def _repoint(rows: QuerySet, field: str, keep: Child) -> bool:  # type: ignore[type-arg]
    try:
        with transaction.atomic():
            rows.update(**{field: keep})
    except IntegrityError:
        return False
    return True


def _combine_enrolments(keep: Child, duplicate: Child) -> None:
    """The next import will most likely spell the pupil as the later of the two did."""
    for theirs in duplicate.enrolments.all():
        if ours := Enrolment.objects.filter(child=keep, classroom=theirs.classroom_id).first():
            earlier, later = sorted([ours, theirs], key=lambda each: each.pk)
            ours.source_id = later.source_id or earlier.source_id
            ours.name_hash = later.name_hash or earlier.name_hash
            ours.save(update_fields=["source_id", "name_hash"])
