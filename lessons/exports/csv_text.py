"""CSV has no types, so text that a spreadsheet would reinterpret gets an apostrophe."""

import re
import unicodedata

_MONTHS = """january february march april may june july august september october november december
    januar februar marz mai juni juli oktober dezember janvier fevrier mars avril juin juillet aout
    septembre octobre novembre decembre enero febrero marzo abril mayo junio julio agosto
    septiembre octubre noviembre diciembre maart mei augustus"""
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
# What may stand beside digits in a number, a time or a date.
_NUMBER_WORDS = {"a", "p", "am", "pm", "e", "t"} | {
    name[:length] for name in f"{_MONTHS} {_WEEKDAYS}".split() for length in range(3, len(name) + 1)
}
_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}
_OPENERS = ("=", "+", "-", "@", "#", "'")
# Where semicolons or tabs separate cells, one of these would begin a cell of its own.
_INNER_OPENER = re.compile(r"""([;\t\r\n][\s"]*)(?=[=+@'-])""")
_INNER_GUARD = re.compile(r"""([;\t\r\n][\s"]*)'""")


def guarded(text: str) -> str:
    safe = _INNER_OPENER.sub(r"\1'", text)
    return f"'{safe}" if _would_change(text) else safe


def unguarded(text: str) -> str:
    """Leaves alone an apostrophe that `guarded` would not have put there."""
    bare = _INNER_GUARD.sub(r"\1", text.removeprefix("'"))
    return bare if guarded(bare) == text else text


def _would_change(text: str) -> bool:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).strip().casefold()
    if plain.startswith(_OPENERS) or plain in _TRUTHS:
        return True
    if "=" in plain or not re.search(r"\d", plain):
        return False
    return _NUMBER_WORDS.issuperset(re.findall(r"[^\W\d]+", plain))
