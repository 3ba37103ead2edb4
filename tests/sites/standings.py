"""Each child's levels, states and stars, once folded again. Every release can run it."""

from lessons.practice.plans import automatic_plan, plan_for
from lessons.practice.progress import progress_of
from lessons.recording import rebuild
from sleepingqueens.accounts.models import Child


def standings():
    found = {}
    for child in Child.objects.all():
        rebuild(child)
        progress = progress_of(child)
        levels = plan_for(child).levels + automatic_plan(child).levels
        found[str(child.pk)] = {
            "levels": [f"{e.operation} {e.within} {e.tables} {len(e.facts)}" for e in levels],
            "states": {key: each.state(6) for key, each in progress.mastery.tracks.items()},
            "stars": progress.stars,
        }
    return found
