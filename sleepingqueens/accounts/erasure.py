"""Removing a child. Upper apps register what they must clear in `AppConfig.ready`.

One transaction takes the child off every page. An errand then deletes their answers, which hang
from a nameless row until it has.
"""

from collections.abc import Callable

from django.db.models import Model

from sleepingqueens.accounts import errands
from sleepingqueens.accounts.dependants import cut_loose, pointing_at
from sleepingqueens.accounts.models import Child, Classroom, Errand, Family
from sleepingqueens.db import batches

Eraser = Callable[[Child], None]
_erasers: list[Eraser] = []
_sweepers: list[Eraser] = []
# Models with too many rows a child for one transaction. No page may reach them but by the child.
bulky: set[type[Model]] = set()


def register(eraser: Eraser) -> Eraser:
    """`eraser(child)` will run in the erasing transaction, while the child is still whole."""
    if eraser not in _erasers:
        _erasers.append(eraser)
    return eraser


def register_sweeper(sweeper: Eraser) -> Eraser:
    """`sweeper(child)` will run in the errand, and opens its own transactions."""
    if sweeper not in _sweepers:
        _sweepers.append(sweeper)
    return sweeper


def link_count(child: Child) -> int:
    return child.families.count() + child.enrolments.count()


@errands.first_step()
def remove_child(child: Child, circle: Family | Classroom) -> bool:
    """Unlinks the child, and erases them if that was their last link. True if erased."""
    circle.children.remove(child)
    if link_count(child):
        return False
    if Child.objects.contains(child):
        erase(child)
    return True


def erase(child: Child) -> None:
    """Inside a first step."""
    # Before any that the erasers add, which may need the answers to have gone.
    errands.add("erase a child", child.pk)
    for eraser in _erasers:
        eraser(child)
    hollow_out(child)


def hollow_out(child: Child) -> None:
    """Leaves only the bulky rows, and a row with nothing in it for them to point at."""
    cut_loose(child, besides=bulky)
    blank = dict.fromkeys(
        ["display_name", "avatar", "language", "default_language", "year_system"], ""
    )
    Child.with_gone.filter(pk=child.pk).update(gone=True, school_year=0, **blank)


@errands.handler("erase a child")
def _sweep(errand: Errand) -> None:
    if child := Child.with_gone.filter(pk=errand.child_id or "").first():
        for sweeper in _sweepers:
            sweeper(child)
        for _relation, rows in pointing_at(child):
            if rows.model in bulky:
                batches.delete(rows)
        with batches.batch():
            child.delete()
