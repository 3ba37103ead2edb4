"""Telling a move's events. Secret events give nothing but the fact of a deal or a peek."""

from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from games.queens import events as happened
from games.queens.cards import Card, Kind
from games.queens.state import WakeReason
from games.queens_table.pictures import card_picture, cards_picture, queen_picture
from games.queens_table.wording import queen_name
from games.tables.beats import Beat
from games.tables.table import Viewer
from sleepingqueens.languages import signs
from sleepingqueens.templatetags.art import art

# Each line as told about somebody else, and as told to the player it is about.
_LINES = {
    "king": (_("%(name)s plays a king."), _("You play a king.")),
    "jester": (_("%(name)s plays a jester."), _("You play a jester.")),
    "woke": (_("%(name)s wakes the %(queen)s!"), _("You wake the %(queen)s!")),
    "peeked": (_("%(name)s peeks at a queen by lantern light."), _("You peek by lantern light.")),
    "rose": (
        _("The Rose Queen lets %(name)s wake another!"),
        _("The Rose Queen lets you wake another!"),
    ),
    "knight": (
        _("A knight comes to %(name)s for the %(queen)s!"),
        _("A knight comes for your %(queen)s!"),
    ),
    "potion": (
        _("A potion flies to %(name)s for the %(queen)s!"),
        _("A potion flies at your %(queen)s!"),
    ),
    "dragon": (_("%(name)s stops the knight with a dragon!"), _("Your dragon stops the knight!")),
    "wand": (_("%(name)s stops the potion with a wand!"), _("Your wand stops the potion!")),
    "stole": (_("%(name)s carries off the %(queen)s!"), _("You carry off the %(queen)s!")),
    "kept": (
        _("A power card! %(name)s keeps it and goes again."),
        _("A power card! Keep it and go again."),
    ),
    "counted": (
        _("The jester counts %(count)d and points at %(name)s!"),
        _("The jester counts %(count)d and points at you!"),
    ),
    "one": (_("%(name)s swaps a card."), _("You swap a card.")),
    "several": (_("%(name)s swaps %(count)d cards."), _("You swap %(count)d cards.")),
    "equation": (_("%(name)s says: %(equation)s"), _("Yes! Say it out loud: %(equation)s")),
}
_SQUABBLE = _("The Cat and Dog Queens squabble, so the %(queen)s goes back to sleep.")
_ASLEEP = _("The %(queen)s falls asleep.")


def narrate(events: Sequence[happened.Event], viewer: Viewer) -> list[Beat]:
    return [beat for event in events if (beat := _beat(event, viewer))]


def _beat(event: happened.Event, viewer: Viewer) -> Beat | None:
    def line(key: str, seat: int, **words: object) -> str:
        told_to_them = viewer.seats == (seat,)
        return _LINES[key][told_to_them] % {"name": viewer.names[seat].name, **words}

    def played(text: str, effect: str, seat: int, picture: str) -> Beat:
        return Beat(text, effect, seat, picture, _plate(seat), "#discards")

    match event:
        case happened.Dealt():
            return Beat(str(_("Everybody gets five cards.")), "deal", None, _card_back(), "#pile")
        case happened.TimeCalled(at_once):
            return Beat(str(_("Time is up!") if at_once else _("This is the last round!")))
        case happened.Won(reason=happened.WinReason.ALL_AWAKE):
            return Beat(str(_("All the queens are awake!")))
        case happened.Reshuffled():
            text = str(_("The cards are shuffled."))
            return Beat(text, "play", None, _card_back(), "#discards", "#pile")
        case happened.Played(seat, card) if card.kind in (Kind.KING, Kind.JESTER):
            return played(line(card.kind, seat), "play", seat, card_picture(card))
        case happened.Discarded(seat, cards):
            text = line("one" if len(cards) == 1 else "several", seat, count=len(cards))
            return played(text, "play", seat, cards_picture(cards))
        case happened.EquationPlayed(seat, equation):
            written = signs.shown(equation.text)
            picture = format_html('<span class="banner maths">{}</span>', written)
            return played(line("equation", seat, equation=written), "equation", seat, picture)
        case happened.Blocked(seat, card=card):
            return played(line(card.kind, seat), "block", seat, card_picture(card))
        case happened.Woke(seat, place, queen):
            text = line("woke", seat, queen=queen_name(queen))
            return Beat(text, "wake", seat, queen_picture(queen), _bed(place), _court(seat))
        case happened.WentBack(seat, place, queen):
            text = _SQUABBLE % {"queen": queen_name(queen)}
            return Beat(text, "peek", seat, queen_picture(queen), _bed(place), _bed(place))
        case happened.Peeked(seat):
            lantern = art("rewards", "lantern", "escort")
            return Beat(line("peeked", seat), "lantern", seat, lantern, _plate(seat), "#pile")
        case happened.WakeEarned(seat, WakeReason.ROSE):
            return Beat(line("rose", seat), "say", seat)
        case happened.Attacked(seat, defender, kind, queen):
            text = line(kind, defender, queen=queen_name(queen))
            picture = card_picture(Card(kind))
            return Beat(text, "attack", seat, picture, _plate(seat), _plate(defender))
        case happened.Stole(seat, defender, queen):
            text = line("stole", seat, queen=queen_name(queen))
            picture = art("cards", "knight", "escort") + queen_picture(queen)
            return Beat(text, "steal", seat, picture, _held(defender, queen), _court(seat))
        case happened.PutToSleep(seat, defender, queen, place):
            text = _ASLEEP % {"queen": queen_name(queen)}
            picture = queen_picture(queen, asleep=True)
            return Beat(text, "sleep", seat, picture, _held(defender, queen), _bed(place))
        case happened.JesterTurned(seat, card, None):
            return Beat(line("kept", seat), "play", seat, card_picture(card), "#pile", _plate(seat))
        case happened.JesterTurned(seat, card, int(counted_to)):
            text = line("counted", counted_to, count=card.printed)
            return Beat(text, "count", seat, card_picture(card), "#pile", "#discards", card.printed)
    return None


def _card_back() -> str:
    return art("cards", "back", "back")


def _plate(seat: int) -> str:
    return f"#seat-{seat}"


def _court(seat: int) -> str:
    return f"#seat-{seat} .court"


def _held(seat: int, queen: str) -> str:
    return f"#seat-{seat} [data-queen={queen}]"


def _bed(place: int) -> str:
    return f"#place-{place}"
