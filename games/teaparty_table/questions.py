"""Where Tea Party's questions meet a child's record."""

from games.chance import shuffled, stream
from games.models import Seat
from games.tables.table import Table
from games.teaparty.state import Asking
from games.teaparty_table.models import CardAnswer
from lessons.decks.manners import NEIGHBOURHOODS, Topic
from lessons.maths.contents import families_in
from lessons.maths.families import families_of
from lessons.models import Source
from lessons.questions.asking import ask
from lessons.questions.models import Question, Style

_STYLES = {Topic.TEA_PARTY: Style.STORY, Topic.FAUX_PAS: Style.MEND}


def ask_maths(table: Table, seat: Seat, asking: Asking) -> Question:
    """A neighbourhood keeps one family of the seat's plan for the whole game."""
    family = None
    if asking.topic in NEIGHBOURHOODS:
        families = shuffled(families_in(seat.plan), stream(table.game.seed, "families"))
        # Favoured facts come first, even where they lie beyond the plan's levels.
        favoured = [families_of(fact)[0] for fact in seat.plan.focus if families_of(fact)]
        families = list(dict.fromkeys([*favoured, *families]))
        family = families[NEIGHBOURHOODS.index(asking.topic) % len(families)]
    return ask(
        seat.child,
        seat.plan,
        table.game.activity_id,
        Source.TEA_PARTY,
        family=family,
        style=_STYLES.get(asking.topic, Style.PLAIN),
        pictured=asking.gentle,
    )


def record_choice(table: Table, seat: Seat, place: int) -> None:
    """A question that is talked over with an adult says nothing about the child."""
    asking: Asking = table.state.asking
    if seat.child is None or asking.card is None or asking.gentle:
        return
    CardAnswer.objects.create(
        child=seat.child,
        activity_id=table.game.activity_id,
        topic=asking.topic if asking.card.key else "",
        deck_title=table.rules.title,
        deck_author=table.rules.author,
        question=asking.card.question,
        chosen=asking.card.choices[asking.order[place]],
        answer=asking.card.answer,
        right=asking.is_right(place),
    )
