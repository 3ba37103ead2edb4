"""From a text file's bytes to its text."""

from math import inf

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from lessons.rosters.limits import Unreadable

# Given every code page to choose from, it reads "£5" as "Ł5". Given UTF-16 with no
# byte-order mark, it reads a short list, or a picture, as Chinese.
USUAL = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes, encoding: str = "") -> tuple[str, bool]:
    """The text, and whether it was taken for Windows-1252 unasked."""
    # No threshold: a deck of sums is mostly symbols, which it would reject as noise.
    match = from_bytes(data, cp_isolation=[encoding] if encoding else USUAL, threshold=inf).best()
    if match is None:
        raise not_text()
    return str(match), not encoding and match.encoding == "cp1252"


def not_text() -> Unreadable:
    return Unreadable(_("That file is not a list, or you need to name its encoding."))
