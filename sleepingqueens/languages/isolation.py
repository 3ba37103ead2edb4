"""Sets right-to-left names apart, so that the numbers and words beside them keep their places."""

import re

from django.utils.html import escape

from sleepingqueens.languages.own_words import RIGHT_TO_LEFT, OwnWords, names_read

# Characters rather than <bdi>: they are allowed in a title, and scripts copy them with the text.
_START, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# What a form sends back, what is set apart already, and tags.
_PASSED_OVER = (
    r"<textarea\b.*?</textarea>",
    r"<bdi\b.*?</bdi>",
    r'<[^<>]* dir="auto"[^<>]*>[^<]*',
    r"<[^<>]*>",
)


def names_to_isolate() -> list[str]:
    return [name for name in names_read.get(set()) if RIGHT_TO_LEFT.search(name)]


def isolated(html: str) -> str:
    """Of the names read during this request, wherever a template or a sentence has put them."""
    names = names_to_isolate()
    if not names:
        return html
    written = {each for name in names for each in (escape(name), OwnWords(name).__html__())}
    any_name = "|".join(map(re.escape, sorted(written, key=len, reverse=True)))
    pattern = "|".join([*_PASSED_OVER, rf"(?<!\w)({any_name})(?!\w)"])
    return re.sub(pattern, _wrapped, html, flags=re.DOTALL)


def _wrapped(found: re.Match[str]) -> str:
    return f"{_START}{found[1]}{_END}" if found[1] else found[0]
