"""Removing a child. Upper apps register what they must clear in `AppConfig.ready`."""

from collections.abc import Callable

from sleepingqueens.database import writing

from .models import Child, Classroom, Family

Eraser = Callable[[Child], None]
_erasers: list[Eraser] = []


def register(eraser: Eraser) -> Eraser:
    """`eraser(child)` will run in the erasing transaction, before the child's row goes."""
    if eraser not in _erasers:
        _erasers.append(eraser)
    return eraser


def link_count(child: Child) -> int:
    return child.families.count() + child.enrolments.count()


@writing()
def remove_child(child: Child, circle: Family | Classroom) -> bool:
    """Unlinks the child, and erases them if that was their last link. True if erased."""
    # Two last links removed at once must not each leave the erasing to the other.
    Child.objects.select_for_update().filter(pk=child.pk).first()
    circle.children.remove(child)
    if link_count(child):
        return False
    for eraser in _erasers:
        eraser(child)
    child.delete()
    return True
