"""From a text file's bytes to its text, whichever program saved it."""

import codecs
import re
import unicodedata

from django.utils.translation import gettext as _

from .limits import Unreadable

MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
# Each with the accented letters that its users' names hold. The first wins a tie.
WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"
LATIN = {
    "cp1252": WESTERN + "šž",
    "cp1250": "áäăâąćçčďéęěíîĺľłńňóôöőŕřśşšţťúüůűýźżžđ",
    "cp1254": "âçğıöşüi̇",  # noqa: RUF001
    "mac_roman": WESTERN,
    "cp850": WESTERN,
}
OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "big5"]
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
COLOURS = re.compile(r"\x1b\[[\d;]*m")
SAMPLE_BYTES = 20_000


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding was a guess."""
    text, guessed = _decode(data)
    text = COLOURS.sub("", text.rstrip("\x00\x1a"))
    # A stray control character is dirt. Many of them are a picture or a program.
    if len(CONTROLS.findall(text)) > 1 + len(text) // 200:
        raise _not_text()
    return text.replace("\ufeff", ""), guessed


def _decode(data: bytes) -> tuple[str, bool]:
    wide = next((name for mark, name in MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return data.decode(wide or "utf-8"), False
    except UnicodeDecodeError:
        if wide or b"\x00" in data:
            raise _not_text() from None
    sample = data[:SAMPLE_BYTES]
    if re.search(rb"[\x80-\xff]{4}", sample):
        from charset_normalizer import from_bytes  # Slow to load, and seldom needed.

        if match := from_bytes(data, cp_isolation=OTHER_SCRIPTS).best():
            return str(match), True
    best = min(LATIN, key=lambda name: _oddness(sample.decode(name, "replace"), LATIN[name]))
    return data.decode(best, "replace"), True


def _unmarked(data: bytes) -> str | None:
    """UTF-16 with no byte-order mark has its zeros all on one side."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(2, len(data) // 50) or min(even, odd) * 5 > even + odd:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _oddness(text: str, letters: str) -> int:
    odd = 0
    for match in re.finditer(r"[^\x00-\x7f]", text):
        letter, at = match[0], match.start()
        before, after = text[max(at - 1, 0) : at], text[at + 1 : at + 2]
        if letter.lower() in letters:
            odd += 2 * (letter.isupper() and before.islower())
            odd += letter.islower() and not before.isalpha() and after.islower()
        elif letter == "’":
            odd += not (before.isalpha() and (after.isupper() or after == "s"))
        elif letter in "\xa0–—“”•":
            odd += 2 * (before.isalpha() and letter != "\xa0")
        else:
            odd += 1 if unicodedata.category(letter).startswith("L") else 3
    return odd


def _not_text() -> Unreadable:
    return Unreadable(_("That file is not a list. Choose a CSV, TSV, text, xlsx or ods file."))
