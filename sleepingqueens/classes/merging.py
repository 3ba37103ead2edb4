"""Making one child of two. Whatever points at the duplicate is made to point at the other.

One transaction does so for all but the bulky rows, which an errand brings over.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from sleepingqueens.accounts import erasure, errands
from sleepingqueens.accounts.dependants import pointing_at
from sleepingqueens.accounts.models import Child, Enrolment, Errand
from sleepingqueens.db import batches

Merger = Callable[[Child, Child], None]
Rebuilder = Callable[[Child], object]
_mergers: list[Merger] = []
_rebuilders: list[Rebuilder] = []
_finishers: list[Rebuilder] = []


def register(merger: Merger) -> Merger:
    """`merger(keep, duplicate)` will run first, for rows that must be combined, not just moved."""
    if merger not in _mergers:
        _mergers.append(merger)
    return merger


def register_rebuilder(rebuilder: Rebuilder) -> Rebuilder:
    """`rebuilder(keep)` will run last in the transaction, when the duplicate has gone."""
    if rebuilder not in _rebuilders:
        _rebuilders.append(rebuilder)
    return rebuilder


def register_finisher(finisher: Rebuilder) -> Rebuilder:
    """`finisher(keep)` will run once the bulky rows are over, and opens its own transactions."""
    if finisher not in _finishers:
        _finishers.append(finisher)
    return finisher


@errands.first_step()
def merge(keep: Child, duplicate: Child) -> None:
    """Where both have a row that a child may have only one of, `keep`'s stays."""
    if keep.pk == duplicate.pk:
        raise ValueError("A child cannot be merged with themselves")
    if Child.objects.filter(pk__in=[keep.pk, duplicate.pk]).count() != 2:
        raise Child.DoesNotExist
    Errand.objects.filter(child_id=duplicate.pk).update(child_id=keep.pk)
    errands.add("merge a child", keep.pk, awaited=True, duplicate=str(duplicate.pk))
    _combine_enrolments(keep, duplicate)
    for merger in _mergers:
        merger(keep, duplicate)
    for relation, rows in pointing_at(duplicate, besides=erasure.bulky):
        if not _repoint(rows, relation.field.name, keep):
            for pk in list(rows.values_list("pk", flat=True)):
                _repoint(rows.filter(pk=pk), relation.field.name, keep)
    erasure.hollow_out(duplicate)
    for rebuilder in _rebuilders:
        rebuilder(keep)


@errands.handler("merge a child")
def _bring_over(errand: Errand) -> None:
    if duplicate := Child.with_gone.filter(pk=errand.details["duplicate"]).first():
        for relation, rows in pointing_at(duplicate):
            if rows.model in erasure.bulky:
                batches.in_batches(rows, partial(_give, errand, relation.field.name))
        with errands.first_step():
            if errands.child_of(errand):
                duplicate.delete()
            elif Errand.objects.contains(errand):
                erasure.erase(duplicate)
    if keep := errands.child_of(errand):
        for finisher in _finishers:
            finisher(keep)


def _give(errand: Errand, field: str, rows: QuerySet[Any]) -> None:
    if keep := errands.child_of(errand):
        rows.update(**{field: keep})


def _repoint(rows: QuerySet[Any], field: str, keep: Child) -> bool:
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
