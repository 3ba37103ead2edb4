"""Tea Party's codes in words."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.teaparty.moves import Refusal
from games.teaparty.state import Invitation
from lessons.decks.manners import Topic

_TOPICS = {
    Topic.HOME: pgettext_lazy("neighbourhood", "Home"),
    Topic.SCHOOL: _("School"),
    Topic.PLAYGROUND: _("Playground"),
    Topic.MARKET: _("Market"),
    Topic.LIBRARY: _("Library"),
    Topic.FRIENDS: _("Friends’ Lane"),
    Topic.STATION: _("Station"),
    Topic.GARDEN: _("Garden"),
    Topic.FAUX_PAS: _("Muddy shoes"),
    Topic.TEA_PARTY: _("Teacup"),
}
_INVITATIONS = {
    Invitation.GREEN: _("a green square"),
    Invitation.PINK: _("a pink heart"),
    Invitation.BLUE: _("a blue circle"),
    Invitation.YELLOW: _("a yellow star"),
    Invitation.FAIRY: _("a fairy"),
}
_REFUSALS = {
    Refusal.GAME_OVER: _("This game has finished."),
    Refusal.NOT_YOUR_TURN: _("It is not your turn yet."),
    Refusal.QUESTION_FIRST: _("Answer the question first."),
    Refusal.NO_QUESTION: _("There is no question just now. Draw a card."),
    Refusal.NO_SUCH_CHOICE: _("That is not one of the choices."),
    Refusal.ALREADY_ANSWERED: _("You have answered that one already."),
}


def topic_name(topic: Topic) -> str:
    return str(_TOPICS[topic])


def invitation_name(card: Invitation) -> str:
    return str(_INVITATIONS[card])


def refusal_text(refusal: Refusal) -> str:
    return str(_REFUSALS[refusal])


def asking_words(topic: Topic) -> str:
    """Keeps a place for the player's %(name)s."""
    words = gettext("%(place)s: a question for %(name)s")
    return words.replace("%(place)s", topic_name(topic))
