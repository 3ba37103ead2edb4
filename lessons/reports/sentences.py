"""How a child is doing, in a parent's words. Plain text, so pages and emails can share it."""

from django.utils.translation import gettext, ngettext

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, parts_of
from lessons.maths.first_signs import weakest_family
from lessons.maths.levels import SUMS, Level
from lessons.maths.operations import Operation
from lessons.practice.wording import family_name, level_name
from lessons.reports.curriculum import milestones
from lessons.reports.knowledge import Grasp, Pupil
from lessons.reports.wording import listed
from sleepingqueens.languages import signs

MOST_NAMED = 2
# With fewer facts judged, a count of those known says more about the evidence than the child.
EARLY_DAYS = 10
_WORKING = (Grasp.STRUGGLING, Grasp.GROWING)


def sentences(pupil: Pupil) -> list[str]:
    """What the child knows, then what they are working on. Never an empty list."""
    name = pupil.child.display_name
    if not pupil.progress.mastery.tracks:
        return [gettext("%(name)s has not answered any questions yet.") % {"name": name}]
    found = []
    if known := mastered(pupil):
        found.append(gettext("%(name)s knows %(maths)s.") % {"name": name, "maths": known[0]})
        if known[1:]:
            found.append(gettext("Also secure: %(maths)s.") % {"maths": "; ".join(known[1:])})
    elif count := pupil.known():
        words = ngettext(
            "%(name)s knows %(count)d fact so far.", "%(name)s knows %(count)d facts so far.", count
        )
        found.append(words % {"name": name, "count": count})
        if pupil.judged() < EARLY_DAYS:
            found.append(
                gettext("It is early days: most facts have not come up often enough to tell.")
            )
    if working := _working_on(pupil):
        words = gettext("%(name)s is working on %(maths)s.")
        nearly = [each for each in working if _is_secure_to_ten(pupil, each)]
        rest = [each for each in working if each not in nearly]
        maths = listed(_phrases(rest) + _phrases_up_to(nearly, 12))
        found.append(words % {"name": name, "maths": maths})
    elif family := weakest_family(pupil.progress.mastery, pupil.plan):
        words = gettext("First signs are that %(name)s needs most practice at %(maths)s.")
        found.append(words % {"name": name, "maths": _phrases([family])[0]})
    return found or [
        gettext("%(name)s has made a start. A few more games will show what is known.")
        % {"name": name}
    ]


def mastered(pupil: Pupil) -> list[str]:
    """The secure tables, then the highest secure level of + and of −."""
    found = []
    for operation in SUMS:
        levels = [level for level, _standard in milestones(operation)]
        secure = [level for level in levels if pupil.at_level(level).grasp.is_secure]
        found += [_level_phrase(level) for level in secure[-1:]]
    return _secure_tables(pupil, Operation.MUL) + _secure_tables(pupil, Operation.DIV) + found


def _secure_tables(pupil: Pupil, operation: Operation) -> list[str]:
    """Reaching × 11 and × 12 takes nothing away from what is known to × 10."""
    tables = [FactFamily.from_key(f"{operation}:{table}") for table in range(2, 13)]
    whole = [each for each in tables if pupil.in_family(each).grasp.is_secure]
    to_ten = [each for each in tables if _is_secure_to_ten(pupil, each)]
    if set(to_ten) <= set(whole):
        return _phrases(whole)
    return _phrases_up_to(to_ten, 10) + _phrases_up_to(whole, 12)


def _is_secure_to_ten(pupil: Pupil, family: FactFamily) -> bool:
    if not family.table:
        return False
    return pupil.at_level(Level(family.operation, tables=(family.table,))).grasp.is_secure


def _phrases_up_to(tables: list[FactFamily], last: int) -> list[str]:
    found = []
    for operation, words in (
        (Operation.MUL, signs.shown(gettext("%(tables)s as far as × %(last)d"))),
        (Operation.DIV, gettext("%(tables)s with answers up to %(last)d")),
    ):
        for phrase in _phrases([each for each in tables if each.operation is operation]):
            found.append(words % {"tables": phrase, "last": last})
    return found


def _working_on(pupil: Pupil) -> list[FactFamily]:
    standings = [
        (standing, family)
        for operation in {*pupil.plan.operations, *pupil.taught}
        if operation not in SUMS or not pupil.at_level(pupil.level_met(operation)).grasp.is_secure
        for family in pupil.families(operation)
        if (standing := pupil.in_family(family)).grasp in _WORKING
    ]
    standings.sort(key=lambda s: (-s[0].learning, s[0].known / s[0].total, s[1]))
    return sorted(family for _standing, family in standings[:MOST_NAMED])


def _phrases(families: list[FactFamily]) -> list[str]:
    found = []
    if times := [
        family.table for family in families if family.table and family.operation is Operation.MUL
    ]:
        found.append(_tables_phrase(times))
    if shares := tuple(
        family.table for family in families if family.table and family.operation is Operation.DIV
    ):
        found.append(_level_phrase(Level(Operation.DIV, tables=shares)))
    return found + [_in_a_sentence(family_name(each)) for each in families if not each.table]


def _tables_phrase(tables: list[int]) -> str:
    if len(tables) > 3 and tables == list(range(2, tables[-1] + 1)):
        return gettext("the times tables up to %(last)d") % {"last": tables[-1]}
    # Translators: a times table, as in "the 2s, 5s and 10s".
    each = [gettext("%(table)ds") % {"table": table} for table in tables]
    return ngettext("the %(tables)s", "the %(tables)s", len(tables)) % {"tables": listed(each)}


def _level_phrase(level: Level) -> str:
    return _in_a_sentence(level_name(level))


def _in_a_sentence(name: str) -> str:
    return name[:1].lower() + name[1:]


def tip(pupil: Pupil) -> str:
    """One thing to try at home, for the fact that most needs it."""
    if weak := pupil.weak_facts():
        return _tip_for(weak[0])
    if pupil.weak_pools():
        return gettext("Lay out two prices in tens and ones, and swap ten ones for a ten together.")
    if not pupil.progress.mastery.tracks:
        return gettext("Play a first game together, and let your child choose every card.")
    return gettext("Swap places: let your child ask the questions and catch your mistakes.")


def _tip_for(fact: Fact) -> str:
    small, big = parts_of(fact)
    numbers = {"fact": fact.text, "result": fact.result, "a": fact.a, "b": fact.b}
    numbers |= {"small": small, "big": big}
    if fact.operation is Operation.ADD and big < 10 < fact.result:
        numbers |= {"fill": 10 - big, "rest": fact.result - 10}
        words = gettext(
            "Ask %(fact)s and make ten first: %(big)d + %(fill)d is 10, "
            "and %(rest)d more is %(result)d."
        )
    elif fact.operation is Operation.ADD:
        words = gettext(
            "Try %(fact)s with spoons: start from %(big)d and count on %(small)d to %(result)d."
        )
    elif fact.operation is Operation.SUB:
        words = gettext(
            "Turn %(fact)s round: ask what goes with %(b)d to make %(a)d. It is %(result)d."
        )
    elif fact.operation is Operation.DIV:
        words = gettext("Turn %(fact)s round: ask what times %(b)d makes %(a)d. It is %(result)d.")
    elif small > 5:
        numbers |= {"five": 5 * big, "more": small - 5, "rest": (small - 5) * big}
        words = gettext(
            "Split %(fact)s in two: 5 × %(big)d is %(five)d and %(more)d × %(big)d is %(rest)d, "
            "which make %(result)d."
        )
    else:
        numbers["steps"] = ", ".join(str(big * n) for n in range(1, small + 1))
        words = gettext("Count up to %(fact)s together on the stairs: %(steps)s.")
    return signs.shown(words % numbers)
