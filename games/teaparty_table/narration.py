"""Telling a move's events."""

from collections.abc import Sequence

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.tables.beats import Beat
from games.tables.table import Viewer
from games.teaparty import events as happened
from games.teaparty.events import Event, Way
from games.teaparty_table.pictures import invitation_picture, picture, topic_picture
from games.teaparty_table.wording import invitation_name, topic_name
from lessons.decks.manners import translated

# Each line as told about somebody else, and as told to the player it is about.
_LINES = {
    "drew": (_("%(name)s draws %(card)s."), _("You draw %(card)s.")),
    "turn": (_("It is %(name)s’s turn."), _("It is your turn.")),
    "fly": (_("%(name)s flies on with the fairy!"), _("You fly on with the fairy!")),
    "slide": (_("Whee! %(name)s slides back."), _("Whee! You slide back.")),
    "right": (_("%(name)s gets it right!"), _("You got it right!")),
    "missed": (_("A good try from %(name)s."), _("Good try!")),
    "stayed": (
        _("A good try. %(name)s gets a new question next turn."),
        _("Good try! You get a new question next turn."),
    ),
    "charm": (_("%(name)s earns the %(place)s charm!"), _("You earn the %(place)s charm!")),
    "teacup": (_("%(name)s gets a teacup charm!"), _("You get a teacup charm!")),
    "fairy": (_("%(name)s gets a fairy charm!"), _("You get a fairy charm!")),
    "key": (
        _("%(name)s takes the golden key and joins the party!"),
        _("You take the golden key. Welcome to the party!"),
    ),
    "won": (_("%(name)s is first, and wins!"), _("You are first. You win!")),
}
_BEGAN = _("The Queen invites you all to tea!")
_SHUFFLED = _("The cards are shuffled.")
_LAST_ROUND = _("Nearly time! This is the last round.")
_TIME = _("Time is up!")
_QUOTED = _("%(line)s “%(question)s” The answer is “%(answer)s”.")
_EFFECTS = {Way.WALK: "walk", Way.FLY: "flight", Way.SLIDE: "slide"}


def narrate(events: Sequence[Event], viewer: Viewer) -> list[Beat]:
    padded = [None, *events, None]
    beats = (_beat(padded[n], event, padded[n + 2], viewer) for n, event in enumerate(events))
    return [beat for beat in beats if beat]


def _beat(before: Event | None, event: Event, after: Event | None, viewer: Viewer) -> Beat | None:
    """A card and its move are one beat, and so are an answer and what comes of it."""

    def line(key: str, seat: int, **words: object) -> str:
        return _LINES[key][viewer.seats == (seat,)] % {"name": viewer.names[seat].name, **words}

    def charm(text: str, seat: int, name: str, effect: str = "charm") -> Beat:
        target = f"#seat-{seat} [data-charm={name}]"
        return Beat(text, effect, seat, picture(name), f"#pawn-{seat}", target)

    match event:
        case happened.Began():
            return Beat(str(_BEGAN), "say", None, picture("invitation"))
        case happened.Reshuffled():
            return Beat(str(_SHUFFLED), "say", None, picture("invitation"))
        case happened.TimeCalled(at_once):
            return Beat(str(_TIME if at_once else _LAST_ROUND))
        case happened.Drew(seat, card) if not isinstance(after, happened.Moved):
            text = line("drew", seat, card=invitation_name(card))
            return Beat(text, "say", seat, invitation_picture(card), "#draw", "#drawn")
        case happened.Moved(seat, start, end, way):
            if isinstance(before, happened.Drew):
                text = line("drew", seat, card=invitation_name(before.card))
                shown = invitation_picture(before.card)
            else:
                text, shown = line(way, seat), picture("fairy" if way is Way.FLY else "slope")
            return Beat(text, _EFFECTS[way], seat, shown, f"#space-{start}", f"#space-{end}")
        case happened.Answered(seat, topic, right, card=card):
            text = line("right" if right else "missed", seat)
            # An onlooker may be from outside the family or class that an own deck is for.
            if card and card.key and not viewer.seats:
                card = translated(card, get_language())
                text = _QUOTED % {"line": text, "question": card.question, "answer": card.answer}
            elif isinstance(after, happened.Charmed | happened.TookTeacup | happened.Stayed):
                return None
            elif card and after is None and seat in viewer.seats:
                # The card on their own screen is about to say it.
                return Beat(text, "pass", seat, topic_picture(topic))
            return Beat(text, "say", seat, topic_picture(topic), f"#pawn-{seat}", f"#pawn-{seat}")
        case happened.TurnBegan(seat) if before is None:
            return Beat(line("turn", seat), "pass", seat)
        case happened.Stayed(seat):
            return Beat(line("stayed", seat), "say", seat)
        case happened.Charmed(seat, neighbourhood):
            return charm(line("charm", seat, place=topic_name(neighbourhood)), seat, neighbourhood)
        case happened.TookTeacup(seat):
            return charm(line("teacup", seat), seat, "teacup")
        case happened.TookFairy(seat):
            return charm(line("fairy", seat), seat, "fairy")
        case happened.Arrived(seat):
            return charm(line("key", seat), seat, "key", "arrive")
        case happened.Won((seat,)) if isinstance(before, happened.Arrived):
            return Beat(line("won", seat), "win", seat, picture("teapot"))
    return None
