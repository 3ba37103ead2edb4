"""Tea Party's rules, an idea at a time, with the board's own pictures."""

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.tables.offers import Page
from sleepingqueens.templatetags.art import art, icon

_ICONS = ("next", "check")


def tea_party_pages() -> list[Page]:
    return [
        Page(
            "gate",
            _("How to win"),
            _("Be the first to reach the Golden Gate. Everybody gets to the party in the end!"),
            [_row("start next gate key")],
        ),
        Page(
            "turn",
            _("On your turn"),
            _("Tap the envelope. You hop to the next space of that colour."),
            [_row("invitation next"), _row("green pink blue yellow")],
        ),
        Page(
            "rainbow",
            _("Stop at every rainbow"),
            _("A right answer wins its charm and another go. If you miss, try again next turn."),
            [_row("rainbow check next school")],
        ),
        Page(
            "teacup",
            _("Teacups and muddy shoes"),
            _("Both ask you a question. A right answer on a teacup wins a charm."),
            [_row("teacup mud")],
        ),
        Page(
            "fairy",
            _("Fairies help you"),
            _("Land on a fairy to win a charm. A fairy card flies you to the next fairy."),
            [_row("invitation next fairy")],
        ),
        Page(
            "slope",
            _("Slopes are slippery"),
            _("Land on a slope and you slide back down. You keep all your charms."),
            [_row("slope")],
        ),
    ]


def _row(names: str) -> SafeString:
    pictures = (
        icon(name) if name in _ICONS else art("teaparty", name, "figure") for name in names.split()
    )
    return format_html_join("", "{}", ((each,) for each in pictures))
