"""A pupil's name: reading it, and shortening it to what tells classmates apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lessons.rosters.loose_text import fold
from lessons.rosters.surnames import is_second_name, is_surname

# With these, a display name and its number fit in 40 characters.
LONGEST_FIRST_NAME = 22
LONGEST_SURNAME = 11
LONGEST_SHOWN = 40
PARTICLES = re.compile(
    r"v[ao]n|de[nrl]?|della|d[aiou]s?|l[ae]|l[ao]s|[ae]l|bint?|binti|ibn|te[nr]|st\.?"
)
SUFFIX = re.compile(r"[, ]+(?:[JS]n?r\.?|II|III|IV)(?=$|,)", re.IGNORECASE)
BULLET = re.compile(r"^(?:#?\(?\d{1,4}(?:\s*[.):–-]\s*|\s+)|[-*•·–—☐]\s*)")
# A nickname in brackets or quotes, an email address or a date beside the name is not part of it.
ASIDE = re.compile(
    r"\([^)]*\)|\[[^\]]*\]|\S+@\S+\.\S+|\d{1,4}[./-]\w{1,3}[./-]\d{2,4}|\d{4,}"
    r"""|(?<=[\w.] )(?:["“«][^"”»]*["”»]|['‘][\w .]+['’](?!\w))|["“”«»]"""
)
MIDDLE_INITIALS = re.compile(r"(?<=\w\w)(?: [A-Z]\.?)+$")


@dataclass(frozen=True)
class Name:
    first: str
    last: str = ""
    # From this site's own export: `first` is a display name already.
    exact: bool = False
    # Behind a preferred name. It identifies the pupil, since other lists may give only this.
    legal: "Name | None" = None

    @cached_property
    def key(self) -> str:
        """The same however the name is split, cased or accented."""
        return self.legal.key if self.legal else fold(self.first + self.last)

    @cached_property
    def shortenings(self) -> list[str]:
        """The surname's beginnings, one letter longer each."""
        last = re.sub(r"^\W+", "", self.last)[:LONGEST_SURNAME]
        found: list[str] = []
        for end, letter in enumerate(last, 1):
            if found and unicodedata.category(letter)[0] == "M":
                found[-1] += letter
            elif letter.isalnum():
                found.append(last[0].upper()[0] + last[1:end])
        return found

    def shown(self, letters: int) -> str:
        first = self.first
        if len(first) > LONGEST_FIRST_NAME and not self.exact:
            first = first[: LONGEST_FIRST_NAME + 1].rsplit(" ", 1)[0][:LONGEST_FIRST_NAME]
        if not self.shortenings:
            return first
        return f"{first} {self.shortenings[min(letters, len(self.shortenings)) - 1]}."


def from_parts(first: str, last: str) -> Name | None:
    first, last = MIDDLE_INITIALS.sub("", _clean(first)), _clean(last)
    # Some lists give the whole name beside the surname.
    if last and first.casefold().endswith(" " + last.casefold()):
        first = first[: -len(last) - 1]
    if not any(letter.isalpha() for letter in first):
        return None
    return Name(_recase(first, shortest=2 if first.islower() else 3), _recase(last, shortest=2))


def from_whole(text: str, surname_first: bool = False, two_surnames: bool = False) -> Name | None:
    """Without `two_surnames`, a second is still found after a well-known Spanish one."""
    text = _clean(text)
    if "," in text:
        last, first, *_rest = text.split(",")
        return from_parts(first, last)
    words = text.split()
    if len(words) < 2 or words[-1].isdigit():
        return from_parts(text, "")
    # "DUPONT Marie" marks its surname by capitals.
    shouted = len(words[0]) > 2 and words[0].isupper() and "." not in words[0]
    parts = _with_particles(words)
    if surname_first or (shouted and not text.isupper()):
        end = 1
        while end < len(parts) - 1 and parts[end].split()[-1].isupper() and not text.isupper():
            end += 1
        if end == 1 and len(parts) > 2 and _is_another_surname(parts[1], two_surnames, parts):
            end = 2
        return from_parts(" ".join(parts[end:]), " ".join(parts[:end]))
    # A first word is never a particle: Al and Di are names.
    parts = [words[0], *_with_particles(words[1:])]
    start = -2 if len(parts) > 2 and _is_another_surname(parts[-2], two_surnames, parts) else -1
    return from_parts(" ".join(parts[:start]), " ".join(parts[start:]))


def spanish_order(texts: Iterable[str], *, expected: bool) -> tuple[bool, bool]:
    """Whether a list's whole names begin with the surname, and whether they have two.

    `expected` says that its heading is Spanish.
    """
    names = [_with_particles(_clean(text).split()) for text in texts if "," not in _clean(text)]
    known = [[is_surname(part.split()[-1]) for part in name] for name in names if len(name) > 1]
    long = [name for name in known if len(name) > 2]
    begin, end = (sum(name[place] for name in known) for place in (0, -1))
    inside = sum(any(name[1:-1]) for name in long)
    mostly_long = len(long) * 2 > len(known)
    two_surnames = mostly_long and (expected or inside * 4 >= len(long))
    return two_surnames and begin > end and begin * 4 >= len(known), two_surnames


def _with_particles(words: list[str]) -> list[str]:
    """Joins "de", "van" and the like to the word after them, and "y" to those on both sides."""
    parts: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        if parts and (PARTICLES.fullmatch(before.lower()) or "y" in (before, word)):
            parts[-1] += " " + word
        else:
            parts.append(word)
    return parts


def _is_another_surname(part: str, two_surnames: bool, parts: list[str]) -> bool:
    """For the part next to the surname, which may be a middle name instead."""
    word = part.split()[-1]
    if is_surname(word):
        return True
    # Of four parts, two are surnames even if one is also a first name, as Pascual is.
    return two_surnames and len(fold(word)) > 1 and (len(parts) > 3 or not is_second_name(word))


def display_names(
    names: Sequence[Name], *, classmates: Sequence[Name] = (), taken: Iterable[str] = ()
) -> list[str]:
    """For `names`, told apart from each other, from `classmates` and from the names `taken`."""
    surnames: defaultdict[str, set[str]] = defaultdict(set)
    for name in [*names, *classmates]:
        for letters in range(1, len(name.shortenings) + 1):
            surnames[fold(name.shown(letters))].add(name.key)
    namesakes = {name.key for name in classmates}
    earlier = {fold(each) for each in taken}
    used, shown = set(earlier), []
    numbers: defaultdict[str, int] = defaultdict(lambda: 1)
    for name in names:
        options = [name.shown(n) for n in range(1, max(len(name.shortenings), 1) + 1)]
        own = [each for each in options if len(surnames[fold(each)]) <= 1]
        stem = own[0] if own else options[-1]
        if fold(stem) in earlier and name.key not in namesakes:
            stem = next((each for each in own if fold(each) not in earlier), stem)
        free = stem
        while fold(free) in used:
            numbers[stem] += 1
            free = f"{stem[: LONGEST_SHOWN - 4]} {numbers[stem]}"
        used.add(fold(free))
        shown.append(free)
    return shown


def could_be(name: Name, display_name: str) -> bool:
    """Whether somebody shown as `display_name` might have this name."""
    if name.legal:
        return any(could_be(n, display_name) for n in (name.legal, Name(name.first, name.last)))
    shown, first = fold(re.sub(r" \d+$", "", display_name)), fold(name.first)
    if not name.last:
        return shown == first or fold(display_name.rpartition(" ")[0]) == first
    return shown == fold(name.shown(1)) or (shown.startswith(first) and name.key.startswith(shown))


def without_asides(text: str) -> str:
    text = ASIDE.sub(" ", BULLET.sub("", text))
    # Ticks and stickers beside a name.
    words = (word for word in text.split() if unicodedata.category(word[0]) != "So")
    return " ".join(words).strip(" ,;–-*_")


def _clean(text: str) -> str:
    return SUFFIX.sub("", without_asides(text))


def _recase(text: str, *, shortest: int) -> str:
    """Mends ALL CAPITALS and all small letters. Initials such as AJ are left alone."""
    if len(text) >= shortest and (text.isupper() or text.islower()):
        return text.title()
    return text
