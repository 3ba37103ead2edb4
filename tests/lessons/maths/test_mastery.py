from lessons.maths.facts import Fact
from lessons.maths.levels import Level, default_plan
from lessons.maths.mastery import Evidence, FactState, Mastery
from lessons.maths.operations import Operation

F = Fact.from_key


def after(key, results, mastery=None, **details):
    """`results` is a word of y and n."""
    mastery = mastery or Mastery()
    for result in results:
        mastery.learn(Evidence(F(key), result == "y", mastery.turns, **details))
    return mastery


def test_a_fact_passes_through_the_five_states():
    states = [
        after("7x8", results, milliseconds=4000).state(F("7x8"), seconds)
        for results, seconds in [("", 6), ("yn", 6), ("nyn", 6), ("yyyy", 3), ("yyyy", 6)]
    ]
    assert states == list(FactState)


def test_no_fact_is_known_without_two_rights_of_its_own():
    mastery = Mastery()
    for fact in Level(Operation.MUL, tables=(2, 3, 4)).facts:
        if fact != F("2x3"):
            after(fact.key, "yyy", mastery)
    assert mastery.chance(F("2x3")) > 0.9
    assert after("2x3", "y", mastery).state(F("2x3")) is FactState.TOO_LITTLE
    assert after("2x3", "y", mastery).state(F("2x3")) is FactState.KNOWN


def test_one_slip_loses_fluent_but_only_a_run_of_misses_loses_known():
    mastery = after("7x8", "y" * 8 + "n", milliseconds=2000)
    assert mastery.state(F("7x8"), 6) is FactState.KNOWN
    assert after("7x8", "nnn", mastery).state(F("7x8")) is FactState.LEARNING
    assert [mastery.track(F("7x8")).was_known(at) for at in (0, 7, 12)] == [False, True, False]


def test_chosen_equations_weigh_less_and_are_never_fluent():
    built, asked = after("7x8", "y", asked=False), after("7x8", "y")
    assert Mastery().chance(F("7x8")) < built.chance(F("7x8")) < asked.chance(F("7x8"))
    often = after("7x8", "y" * 12, asked=False, milliseconds=1500)
    assert often.state(F("7x8"), 6) is FactState.KNOWN


def test_evidence_spreads_most_within_a_family_and_not_across_operations():
    mastery = after("7x8", "nnn")
    fall = {key: Mastery().chance(F(key)) - mastery.chance(F(key)) for key in ("6x7", "6x6", "6+7")}
    assert fall["6x7"] > fall["6x6"] > fall["6+7"] == 0


def test_big_facts_start_harder_and_steps_shrink():
    assert Mastery().chance(F("7x8")) < Mastery().chance(F("2x3"))
    early, late = after("7x8", "yn"), after("7x8", "yn" * 10)
    steps = [
        -each.chance(F("7x8")) + after("7x8", "y", each).chance(F("7x8")) for each in (early, late)
    ]
    assert steps[0] > steps[1] > 0


def test_within_100_is_tracked_by_family_only():
    mastery = after("48+36", "y" * 12, after("27+15", "y"))
    assert list(mastery.tracks) == ["add:regrouping"]
    assert mastery.state(F("19+19")) is FactState.KNOWN
    assert mastery.state(F("11+12")) is FactState.NOT_SEEN


def test_a_fact_beyond_every_level_changes_nothing():
    assert after("14x30", "yn") == Mastery()


def test_the_weakest_family_comes_first():
    plan, mastery = default_plan([Operation.MUL]), Mastery()
    for fact in plan.facts:
        after(fact.key, "n" if 4 in (fact.a, fact.b) else "y", mastery)
    assert next(iter(mastery.family_chances(plan))).key == "mul:4"
