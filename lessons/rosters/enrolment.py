"""Matching a list against a class, and adding those who are new. Nobody is renamed or removed."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from lessons.rosters.loose_text import fold
from lessons.rosters.name_columns import ListedPupil
from lessons.rosters.names import could_be, display_names
from sleepingqueens.accounts.choices import AVATARS
from sleepingqueens.accounts.language_defaults import pass_down
from sleepingqueens.accounts.models import Child, Classroom, Enrolment, Site
from sleepingqueens.classes.cards import cards_of
from sleepingqueens.classes.roll import pupils_joined
from sleepingqueens.database import writing

USUAL_SCHOOL_YEAR = 2
# The answer that a doubtful row is none of the children it might be.
SOMEBODY_NEW = "new"


@dataclass(frozen=True)
class Newcomer:
    name: str
    school_year: int
    source_id: str
    name_hash: str
    child_id: UUID = field(default_factory=uuid4)


@dataclass
class Outcome:
    new: list[tuple[ListedPupil, str]] = field(default_factory=list)
    known: list[tuple[ListedPupil, Enrolment]] = field(default_factory=list)
    # Each with the children it might be.
    doubtful: list[tuple[ListedPupil, list[Child]]] = field(default_factory=list)
    not_listed: list[Child] = field(default_factory=list)


def match(
    pupils: Sequence[ListedPupil],
    classroom: Classroom | None,
    answers: Mapping[int, str] | None = None,
    left_out: Collection[int] = (),
) -> Outcome:
    """`answers` gives, by row, a doubtful pupil's child id or SOMEBODY_NEW."""
    free = list(classroom.enrolments.select_related("child").order_by("pk")) if classroom else []
    taken = [each.child.display_name for each in free]
    hashes = name_hashes(pupils) if free else {}
    outcome = Outcome()
    waiting = [pupil for pupil in pupils if pupil.row not in left_out]
    if free:
        waiting = _match_surely(waiting, hashes, free, outcome)
    by_initial: dict[str, list[Enrolment]] = {}
    for each in free:
        by_initial.setdefault(fold(each.child.display_name)[:1], []).append(each)
    by_id = {each.source_id: each for each in free if each.source_id}
    new, claimed = [], set()
    for pupil in waiting:
        initials = pupil.name.key[:1], fold(pupil.name.first)[:1]
        alike = [each for initial in initials for each in by_initial.get(initial, [])]
        maybe = [
            each
            for each in dict.fromkeys([*filter(None, [by_id.get(pupil.source_id)]), *alike])
            if each not in claimed and _might_be(pupil, hashes[pupil.row], each)
        ]
        answer = (answers or {}).get(pupil.row)
        if chosen := next((each for each in maybe if str(each.child_id) == answer), None):
            claimed.add(chosen)
            outcome.known.append((pupil, chosen))
        elif maybe and answer != SOMEBODY_NEW:
            outcome.doubtful.append((pupil, [each.child for each in maybe]))
        else:
            new.append(pupil)
    classmates = [pupil.name for pupil, _enrolment in outcome.known]
    shown = display_names([pupil.name for pupil in new], classmates=classmates, taken=taken)
    outcome.new = list(zip(new, shown, strict=True))
    in_doubt = {child for _pupil, children in outcome.doubtful for child in children}
    outcome.not_listed = [e.child for e in free if e not in claimed and e.child not in in_doubt]
    return outcome


def _match_surely(
    pupils: list[ListedPupil], hashes: dict[int, str], free: list[Enrolment], outcome: Outcome
) -> list[ListedPupil]:
    """By name and id first, so that two of one name keep their own ids; then by name alone."""
    for with_id in (True, False):
        pool: dict[tuple[str, str], list[Enrolment]] = {}
        for each in free:
            pool.setdefault((each.name_hash, each.source_id * with_id), []).append(each)
        rest = []
        for pupil in pupils:
            same = pool.get((hashes[pupil.row], pupil.source_id * with_id), [])
            if pupil.name.exact:
                shown_so = (e for e in free if e.child.display_name == pupil.name.first)
                same = [e for e in shown_so if not with_id or e.source_id == pupil.source_id]
            # The same name under another id may be another child.
            same = [e for e in same if with_id or not (e.source_id and pupil.source_id)]
            if found := next((each for each in same if each in free), None):
                free.remove(found)
                outcome.known.append((pupil, found))
            else:
                rest.append(pupil)
        pupils = rest
    return pupils


def _might_be(pupil: ListedPupil, name_hash: str, enrolment: Enrolment) -> bool:
    # An id alone is not proof: some lists just number their rows.
    same_id = bool(pupil.source_id) and pupil.source_id == enrolment.source_id
    if same_id or name_hash == enrolment.name_hash:
        return True
    other_id = bool(pupil.source_id and enrolment.source_id)
    return not other_id and could_be(pupil.name, enrolment.child.display_name)


@writing()
def save(outcome: Outcome, classroom: Classroom, school_year: int) -> list[Child]:
    """Adds the new children, and remembers how this list spells the known ones."""
    hashes = name_hashes([pupil for pupil, _other in [*outcome.new, *outcome.known]])
    for pupil, enrolment in outcome.known:
        spelling = hashes[pupil.row], pupil.source_id or enrolment.source_id
        if not pupil.name.exact and spelling != (enrolment.name_hash, enrolment.source_id):
            enrolment.name_hash, enrolment.source_id = spelling
            enrolment.save(update_fields=["name_hash", "source_id"])
    return enrol(
        classroom,
        [
            Newcomer(
                name,
                school_year if pupil.school_year is None else pupil.school_year,
                pupil.source_id,
                hashes[pupil.row],
            )
            for pupil, name in outcome.new
        ],
    )


@writing()
def enrol(classroom: Classroom, newcomers: Sequence[Newcomer]) -> list[Child]:
    avatars = _avatars([each.name for each in newcomers], list(classroom.children.all()))
    children = Child.objects.bulk_create(
        Child(id=each.child_id, display_name=each.name, avatar=avatar, school_year=each.school_year)
        for each, avatar in zip(newcomers, avatars, strict=True)
    )
    Enrolment.objects.bulk_create(
        Enrolment(
            classroom=classroom,
            child_id=each.child_id,
            source_id=each.source_id,
            name_hash=each.name_hash,
        )
        for each in newcomers
    )
    pass_down(child.pk for child in children)
    cards_of(children)
    pupils_joined.send(Classroom, classroom=classroom)
    return children


def usual_school_year(classroom: Classroom | None) -> int:
    years = Counter(classroom.children.values_list("school_year", flat=True) if classroom else ())
    return years.most_common(1)[0][0] if years else USUAL_SCHOOL_YEAR


def _avatars(names: list[str], classmates: list[Child]) -> list[str]:
    """Evenly shared, and different for children whose names begin alike and so sit side by side."""
    uses = Counter(child.avatar for child in classmates)
    alike = Counter((fold(child.display_name)[:1], child.avatar) for child in classmates)
    chosen = {}
    for name in sorted(names, key=fold):
        initial = fold(name)[:1]
        avatar = min(AVATARS, key=lambda each: (alike[initial, each], uses[each]))
        uses[avatar] += 1
        alike[initial, avatar] += 1
        chosen[name] = avatar
    return [chosen[name] for name in names]


def name_hashes(pupils: Sequence[ListedPupil]) -> dict[int, str]:
    site = Site.load()
    return {pupil.row: site.digest("pupil name", pupil.name.key).hex() for pupil in pupils}
