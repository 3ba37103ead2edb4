"""Levels, families, states and mistakes in an adult's words."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from lessons.maths.families import TOPIC_IDEAS, FactFamily, Idea
from lessons.maths.levels import SUMS, Level, Plan
from lessons.maths.mastery import FactState
from lessons.maths.mistakes import Mistake
from lessons.maths.operations import Operation
from lessons.maths.topics import Topic

_ADD, _SUB, _MUL, _DIV = Operation
_OPERATIONS = {
    _ADD: gettext_lazy("Adding"),
    _SUB: gettext_lazy("Subtracting"),
    _MUL: gettext_lazy("Multiplying"),
    _DIV: gettext_lazy("Dividing"),
}
_FAMILIES = {
    (_ADD, Idea.COUNT_ON): gettext_lazy("Adding 1 or 2"),
    (_ADD, Idea.DOUBLES): gettext_lazy("Doubles"),
    (_ADD, Idea.NEAR_DOUBLES): gettext_lazy("Near doubles"),
    (_ADD, Idea.SMALL): gettext_lazy("Adding 3 within 10"),
    (_ADD, Idea.MAKE_TEN): gettext_lazy("Making 10"),
    (_ADD, Idea.WITH_TEN): gettext_lazy("Adding 10"),
    (_ADD, Idea.BRIDGE_TEN): gettext_lazy("Adding across 10"),
    (_ADD, Idea.NO_REGROUPING): gettext_lazy("Adding without regrouping"),
    (_ADD, Idea.REGROUPING): gettext_lazy("Adding with regrouping"),
    (_SUB, Idea.COUNT_ON): gettext_lazy("Taking or leaving 1 or 2"),
    (_SUB, Idea.DOUBLES): gettext_lazy("Taking half"),
    (_SUB, Idea.NEAR_DOUBLES): gettext_lazy("Taking nearly half"),
    (_SUB, Idea.SMALL): gettext_lazy("Taking or leaving 3"),
    (_SUB, Idea.MAKE_TEN): gettext_lazy("Taking from 10"),
    (_SUB, Idea.WITH_TEN): gettext_lazy("Taking or leaving 10"),
    (_SUB, Idea.BRIDGE_TEN): gettext_lazy("Subtracting across 10"),
    (_SUB, Idea.NO_REGROUPING): gettext_lazy("Subtracting without regrouping"),
    (_SUB, Idea.REGROUPING): gettext_lazy("Subtracting with regrouping"),
    (_ADD, Idea.ZERO): gettext_lazy("Adding 0"),
    (_ADD, Idea.TEENS): gettext_lazy("Adding to teens"),
    (_ADD, Idea.MAKE_TWENTY): gettext_lazy("Making 20"),
    (_ADD, Idea.WHOLE_TENS): gettext_lazy("Adding whole tens and hundreds"),
    (_ADD, Idea.MAKE_HUNDRED): gettext_lazy("Making 100"),
    (_SUB, Idea.ZERO): gettext_lazy("Taking none or all"),
    (_SUB, Idea.TEENS): gettext_lazy("Taking or leaving teens"),
    (_SUB, Idea.MAKE_TWENTY): gettext_lazy("Taking from 20"),
    (_SUB, Idea.WHOLE_TENS): gettext_lazy("Subtracting whole tens and hundreds"),
    (_SUB, Idea.MAKE_HUNDRED): gettext_lazy("Taking from 100"),
    (_MUL, Idea.ZERO): gettext_lazy("Multiplying by 0"),
    (_MUL, Idea.LARGE_DOUBLES): gettext_lazy("Doubles of 13 to 50"),
    (_MUL, Idea.TABLE_TENS): gettext_lazy("Multiplying whole tens"),
    (_MUL, Idea.LARGE_SQUARES): gettext_lazy("Squares of 13 to 15"),
    (_DIV, Idea.ZERO): gettext_lazy("Dividing 0"),
    (_DIV, Idea.LARGE_DOUBLES): gettext_lazy("Halves of 26 to 100"),
    (_DIV, Idea.TABLE_TENS): gettext_lazy("Dividing whole tens"),
    (_MUL, Idea.TABLE): gettext_lazy("%(table)d times table"),
    (_DIV, Idea.TABLE): gettext_lazy("Dividing by %(table)d"),
}
_LEVELS = {
    _ADD: gettext_lazy("Adding within %(range)s"),
    _SUB: gettext_lazy("Subtracting within %(range)s"),
    _MUL: gettext_lazy("Multiplying by %(range)s"),
    _DIV: gettext_lazy("Dividing by %(range)s"),
}
# The others are named after their family.
_TOPICS = {
    (_ADD, Topic.BONDS_10): gettext_lazy("Bonds to 10"),
    (_ADD, Topic.BONDS_20): gettext_lazy("Bonds to 20"),
    (_ADD, Topic.BONDS_100): gettext_lazy("Bonds to 100"),
    (_SUB, Topic.BONDS_10): _FAMILIES[_SUB, Idea.MAKE_TEN],
    (_MUL, Topic.DOUBLES): gettext_lazy("Doubles to 100"),
    (_MUL, Topic.SQUARES): gettext_lazy("Squares to 15"),
    (_DIV, Topic.DOUBLES): gettext_lazy("Halves to 100"),
}
_MISTAKES = {
    Mistake.NEIGHBOUR: gettext_lazy("A neighbour in the table"),
    Mistake.WRONG_OPERATION: gettext_lazy("The wrong operation"),
    Mistake.OFF_BY_ONE: gettext_lazy("Off by one"),
    Mistake.REVERSED: gettext_lazy("Numbers the wrong way round"),
    Mistake.PLACE_VALUE: gettext_lazy("Ten times too big or too small"),
    Mistake.ZERO: gettext_lazy("Zero taken for one"),
    Mistake.EXTRA_TEN: gettext_lazy("A ten too many"),
    Mistake.SWAPPED_DIGITS: gettext_lazy("Swapped digits"),
}
_STATES = {
    FactState.NOT_SEEN: gettext_lazy("Not seen"),
    FactState.TOO_LITTLE: gettext_lazy("Too little evidence"),
    FactState.LEARNING: gettext_lazy("Learning"),
    FactState.KNOWN: gettext_lazy("Known"),
    FactState.FLUENT: gettext_lazy("Fluent"),
}
_RULES = {
    FactState.NOT_SEEN: gettext_lazy("Not tried without help yet."),
    FactState.TOO_LITTLE: gettext_lazy("Tried only once or twice, which is too few to tell."),
    FactState.LEARNING: gettext_lazy("Tried three times or more, and not reliably right yet."),
    FactState.KNOWN: gettext_lazy(
        "Right first time without help at least twice, and very likely to be right next time."
    ),
    FactState.FLUENT: gettext_lazy("Known, but speed is not being judged."),
}


def operation_name(operation: Operation) -> str:
    return str(_OPERATIONS[operation])


def family_name(family: FactFamily) -> str:
    return str(_FAMILIES[family.operation, family.idea]) % {"table": family.table}


def topic_name(topic: Topic, operation: Operation) -> str:
    return str(_TOPICS.get((operation, topic)) or _FAMILIES[operation, TOPIC_IDEAS[topic]])


def level_name(level: Level) -> str:
    names = [_base_name(level)] if level.base else []
    first, *others = names + [topic_name(each, level.operation) for each in level.topics]
    return ", ".join([first, *(name[0].lower() + name[1:] for name in others)])


def _base_name(level: Level) -> str:
    if level.operation in SUMS:
        return str(_LEVELS[level.operation]) % {"range": level.within}
    name = str(_LEVELS[level.operation]) % {"range": _tables(sorted(set(level.tables)))}
    if level.up_to == 12 and 12 not in level.tables:
        return gettext("%(level)s (tables up to 12)") % {"level": name}
    return name


def _tables(tables: list[int]) -> str:
    if len(tables) == 1:
        return str(tables[0])
    if len(tables) > 2 and tables[-1] - tables[0] == len(tables) - 1:
        return gettext("%(first)d to %(last)d") % {"first": tables[0], "last": tables[-1]}
    others = ", ".join(map(str, tables[:-1]))
    return gettext("%(others)s and %(last)d") % {"others": others, "last": tables[-1]}


def plan_summary(plan: Plan) -> str:
    return " · ".join(map(level_name, plan.levels))


def mistake_name(mistake: Mistake | str) -> str:
    return str(_MISTAKES[Mistake(mistake)])


def state_name(state: FactState) -> str:
    return str(_STATES[state])


def state_rule(state: FactState, fluent_seconds: int | None = 6) -> str:
    if state is FactState.FLUENT and fluent_seconds:
        return ngettext(
            "Known, and the last two timed questions were each right within %(seconds)d second.",
            "Known, and the last two timed questions were each right within %(seconds)d seconds.",
            fluent_seconds,
        ) % {"seconds": fluent_seconds}
    return str(_RULES[state])
