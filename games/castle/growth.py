"""Which of a child's facts grew in one game or flight."""

from games.castle.garden import Plant, plant_of
from lessons.maths.facts import Fact
from lessons.maths.mastery import FactState, track_key
from lessons.models import Attempt, Outcome
from lessons.practice.progress import progress_of
from sleepingqueens.accounts.models import Child

MOST_SHOWN = 8


def grown_in(child: Child, activity_id: int) -> list[Plant]:
    """Those that flowered, then those put right after a miss, then those met for the first time."""
    attempts = Attempt.objects.filter(child=child, activity=activity_id, struck_at=None)
    tried = list(attempts.exclude(fact="").order_by("at", "pk"))
    progress, missed = progress_of(child), set()
    ranked: dict[str, tuple[int, Fact]] = {}
    for attempt in tried:
        fact = Fact.from_key(attempt.fact)
        track = progress.mastery.track(fact)
        if attempt.outcome == Outcome.WRONG:
            missed.add(fact)
        elif track and attempt.outcome == Outcome.RIGHT and not attempt.helped:
            flowered = (track.known_since or 0) >= tried[0].at.timestamp()
            reasons = [flowered, fact in missed and not track.known_since, track.tries == 1]
            if any(reasons):
                ranked[track_key(fact)] = reasons.index(True), fact
    shown = sorted(ranked.values())[:MOST_SHOWN]
    states = ((fact, progress.state(fact)) for _reason, fact in shown)
    return [plant_of(fact, state) for fact, state in states if state is not FactState.NOT_SEEN]
