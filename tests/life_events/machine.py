"""The state machine: any event, in any order, and four invariants after each."""

from collections import Counter
from contextlib import suppress
from random import Random

from django.core.cache import cache
from django.core.management import call_command
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from lessons.models import Attempt
from sleepingqueens.accounts import staff
from tests.dice import roll_from_the_start
from tests.factories import AdultFactory, ChildFactory, ClassroomFactory, FamilyFactory

from . import claims, events, invariants
from .school_events import SCHOOL_EVENTS
from .town import PASSWORD, Town, in_order

DICE = st.integers(0, 9999)
unless_idle = precondition(lambda machine: not machine.idle)


class LifeEvents(RuleBasedStateMachine):
    happened = Counter()

    def __init__(self):
        super().__init__()
        self.town, self.summaries = Town(), {}
        self.tried, self.idle = Counter(), False
        # Each run meets the same deals and questions, so that a failure repeats.
        roll_from_the_start()

    @initialize()
    def mid_term(self):
        """One lesson is over and another is running. There is homework, and a game at home."""
        town, dice = self.town, Random(0)
        AdultFactory(is_admin=True, password=PASSWORD)
        teacher, helper, mum, dad, gran = (
            AdultFactory(email=f"{name}@example.org", password=PASSWORD)
            for name in ("teacher", "helper", "mum", "dad", "gran")
        )
        oak = self.oak = _class("Oak", teacher, "Ada", "Cleo", "Dev", "Mo")
        self.elm = _class("Elm", teacher, "Eve", "Mo")
        for adult, name in ((mum, "Ben"), (gran, "Cleo")):
            FamilyFactory(adults=[adult])
            events.add_child(town, dice, adult, name)
        events.link(town, dice, mum, (oak, in_order(oak.children)[0]))
        events.join_family(town, dice, mum, dad)
        events.join_class(town, dice, helper, oak)
        lead = AdultFactory(email="lead@example.org", password=PASSWORD)
        staff.found(lead, [oak, self.elm], name="Hillside")
        events.start_session(town, dice, oak)
        while Attempt.objects.values("child").distinct().count() < 3:
            events.play(town, dice)
        events.end_session(town, dice)
        events.start_session(town, dice, oak)
        events.hand_over(town, dice, dad, in_order(mum.families.get().children))
        events.hand_over(town, dice, helper, in_order(oak.children)[2:])
        town.said.clear()
        events.assign(town, dice)

    def happen(self, event, dice):
        self.town.said.clear()
        self.tried[event, dice] += 1
        self.idle = True
        # Hypothesis always begins with one step twenty times over. Twice is enough.
        if self.tried[event, dice] > 2:
            return
        with suppress(events.NobodyFits):
            event(self.town, Random(dice))
            self.idle = False
            self.happened[event.__name__] += 1

    @rule(event=st.sampled_from(events.LIFE_EVENTS + SCHOOL_EVENTS), dice=DICE)
    def life_event(self, event, dice):
        self.happen(event, dice)

    @rule(event=st.sampled_from(events.LIFE_EVENTS + events.DAILY_EVENTS), dice=DICE)
    def any_event(self, event, dice):
        self.happen(event, dice)

    @unless_idle
    @invariant()
    def finished_summaries_are_unchanged(self):
        invariants.check_summaries(self.town, self.summaries)

    @unless_idle
    @invariant()
    def every_seat_can_act_or_be_freed(self):
        invariants.check_seats(self.town)

    @unless_idle
    @invariant()
    def everyone_with_access_is_listed(self):
        invariants.check_access(self.town)

    @unless_idle
    @invariant()
    def the_last_message_is_true(self):
        claims.check_messages(self.town)

    def check(self):
        self.finished_summaries_are_unchanged()
        self.every_seat_can_act_or_be_freed()
        self.everyone_with_access_is_listed()
        self.the_last_message_is_true()

    def teardown(self):
        # Steps really commit, so that what waits for a commit runs too.
        call_command("flush", interactive=False, reset_sequences=False, inhibit_post_migrate=True)
        cache.clear()


def _class(name, teacher, *pupils):
    children = [ChildFactory(display_name=each) for each in pupils]
    return ClassroomFactory(name=name, teachers=[teacher], children=children)
