"""What the history's search box finds: maths, a pupil's name, or both."""

import re
from collections.abc import Iterable

from django.db.models import Q

from lessons.rosters.loose_text import fold
from sleepingqueens.accounts.models import Child

_WRITTEN_SIGNS = str.maketrans("-xX*·/:", "−××××÷÷")
# An x alone is the times sign.
_NAME_WORD = re.compile(r"(?![xX](?![^\W\d]))[^\W\d][^\s\d]*")
_EITHER_WAY_ROUND = re.compile(r"\b(\d+) ([+×]) (\d+)\b")


def matching(search: str, children: Iterable[Child]) -> Q:
    name_words = _NAME_WORD.findall(search)
    if not name_words:
        return _maths(search)
    # A name may hold what looks like maths: "Mo R. 2", "Leo X.".
    if named := [each.pk for each in children if fold(each.display_name) == fold(search)]:
        return Q(child__in=named)
    named = [each.pk for each in children if _is_called(each.display_name, name_words)]
    return Q(child__in=named) & _maths(_NAME_WORD.sub("", search))


def _is_called(display_name: str, words: list[str]) -> bool:
    """By the start of any part of the name. After "Ava", "Hart" is also found by "H."."""
    parts = display_name.split()
    initials = tuple(fold(part) for part in parts if part.endswith(".") and len(words) > 1)
    return all(
        any(fold(part).startswith(word) for part in parts) or word.startswith(initials)
        for word in map(fold, words)
    )


def _maths(search: str) -> Q:
    """Whole numbers and signs, however they were typed: 7 does not find 17."""
    typed = " ".join(re.findall(r"[0-9]+|\S", search.translate(_WRITTEN_SIGNS)))
    wanted = Q()
    for words in {typed, _EITHER_WAY_ROUND.sub(r"\3 \2 \1", typed)} - {""}:
        wanted |= Q(text=words) | Q(text__contains=f" {words} ")
        wanted |= Q(text__startswith=f"{words} ") | Q(text__endswith=f" {words}")
    return wanted
