"""Comparing words however they are cased, accented or spaced."""

import unicodedata


def fold(text: str) -> str:
    """Letters and digits alone, without case or Latin, Greek and Cyrillic accents."""
    if text.isascii():
        return "".join(filter(str.isalnum, text.lower()))
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        part
        for part in parts
        if part.isalnum() or (unicodedata.category(part)[0] == "M" and part > "\u036f")
    )
