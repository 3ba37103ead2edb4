"""Cards and queens as HTML. They are cached, because a table shows dozens on every move."""

from collections.abc import Iterable
from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from games.queens.cards import Card, Kind
from games.queens.queens import Queen
from games.queens_table.wording import card_help, card_name, queen_name
from sleepingqueens.templatetags.art import art
from sleepingqueens.web.html_cache import remembered

MOST_PIPS = 20


def card_picture(card: Card) -> SafeString:
    if card.kind is Kind.NUMBER:
        return number_picture(card.face)
    return _power_picture(card)


def cards_picture(cards: Iterable[Card]) -> SafeString:
    return format_html_join("", "{}", ((card_picture(card),) for card in cards))


@lru_cache(maxsize=256)
def number_picture(face: int) -> SafeString:
    """Only the face: with the tailored deck, the printed number would tell of the pile."""
    return format_html(
        '<span class="card number hue-{} digits-{}"><b>{}</b>{}</span>',
        face % 5,
        len(str(face)),
        face,
        _ten_frames(face) if face <= MOST_PIPS else "",
    )


def _ten_frames(count: int) -> SafeString:
    frames = 1 if count <= 10 else 2
    dots = [f"M{6 + n % 5 * 12} {6 + n // 5 * 12 + n // 10 * 4}h0" for n in range(frames * 10)]
    return format_html(
        '<svg class="pips" viewBox="0 0 60 {}" aria-hidden="true">'
        '<path class="unfilled" d="{}"/><path d="{}"/></svg>',
        frames * 28 - 4,
        "".join(dots[count:]),
        "".join(dots[:count]),
    )


@remembered(256)
def _power_picture(card: Card) -> SafeString:
    portrait = f"king-{card.printed or 1}" if card.kind is Kind.KING else card.kind.value
    return format_html(
        '<span class="card power {}">{}<b>{}</b> <small>{}</small></span>',
        card.kind.value,
        art("cards", portrait),
        card_name(card.kind),
        card_help(card.kind),
    )


@remembered(256)
def queen_picture(queen: Queen, *, asleep: bool = False) -> SafeString:
    worth = ngettext("%(name)s, %(points)d point", "%(name)s, %(points)d points", queen.points)
    return format_html(
        '<span class="queen" data-queen="{}" role="img" aria-label="{}">{}'
        "<b>{}</b><small>{}</small></span>",
        queen.value,
        worth % {"name": queen_name(queen), "points": queen.points},
        art("queens", f"{queen.value}-asleep" if asleep else queen.value),
        queen.points,
        queen_name(queen),
    )
