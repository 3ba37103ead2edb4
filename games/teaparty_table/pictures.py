"""Tea Party's small pictures."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.teaparty.state import Invitation
from lessons.decks.manners import Topic
from sleepingqueens.templatetags.art import art

_NOT_LANDMARKS = {Topic.TEA_PARTY: "teacup", Topic.FAUX_PAS: "mud"}


def picture(name: str) -> SafeString:
    return art("teaparty", name, "trinket")


def topic_picture(topic: Topic) -> SafeString:
    return picture(_NOT_LANDMARKS.get(topic, topic.value))


def invitation_picture(card: Invitation) -> SafeString:
    return format_html('<span class="invitation">{}</span>', picture(card.value))
