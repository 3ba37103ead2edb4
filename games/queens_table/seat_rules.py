"""What the engine needs to know of each seat, frozen at the deal."""

from collections.abc import Sequence

from games.models import Seat, Who
from games.queens.buddy import RECENT_GAMES, ease_from
from games.queens.rules import Rules, SeatRules
from lessons.practice.next_facts import ranked_facts

MOST_FACTS = 100


def seat_rules(rules: Rules, seat: Seat, company: Sequence[Seat] = ()) -> SeatRules:
    facts = ranked_facts(seat.child, seat.plan)[:MOST_FACTS] if rules.tailored else ()
    person = next((each for each in company if each.occupant != Who.BOT), None)
    ease = ease_from(_recent_wins(person)) if person and seat.bot == "buddy" else 0
    return SeatRules(seat.plan.operations, facts, ease)


def _recent_wins(seat: Seat) -> list[bool]:
    """Newest first."""
    earlier = Seat.objects.filter(occupant=seat.occupant, child=seat.child, adult=seat.adult)
    if seat.occupant == Who.GUEST:
        earlier = earlier.filter(device=seat.device)
    finished = earlier.filter(game__kind="queens", game__finished_at__isnull=False)
    return list(finished.order_by("-pk").values_list("won", flat=True)[:RECENT_GAMES])
