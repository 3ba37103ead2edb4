"""The download's sections for people, classes and lessons."""

from collections.abc import Iterator
from typing import Any

import msgspec

from lessons.models import Attempt
from lessons.practice.learners import year_of
from lessons.practice.models import ChosenPlan, Learner, LevelChange
from lessons.privacy import consents
from lessons.privacy.dossier import include, include_with, leave_out
from lessons.privacy.models import Consent, Strike
from lessons.questions.models import CheckUp, Question
from lessons.reports.models import Day
from sleepingqueens.accounts import former_pupils
from sleepingqueens.accounts.models import Adult, Child, Enrolment, Family, HandOver
from sleepingqueens.classes.models import Group, SignIn, SignInCard

_CHILD = "id display_name avatar school_year year_system language card_version created_at"
_ATTEMPT = """at activity activity__kind source operation fact text outcome try_number help_shown
    milliseconds mistake struck_at pictured support"""
_QUESTION = "changed_at activity source fact form style help misses finished right_first_time"


def register() -> None:
    include(Child, "child", *_CHILD.split(), child_field="pk")
    include(Family.children.through, "families", "family__time_zone")
    include(Enrolment, "classes", "classroom__name", "source_id", "name_hash", "created_at")
    include(Group.children.through, "groups", "group__classroom__name", "group__name")
    include_with(Consent, "consents", _consents)
    include(SignInCard, "sign_in_card", "printed_address", "wrong_tries", "wait_until")
    include(SignIn, "sign_ins", "classroom__name", "at")
    include(HandOver, "hand_overs", "kind", "at")
    include(ChosenPlan, "plans", "classroom__name", "at", "data", "borrowers_focus")
    include(LevelChange, "level_changes", "classroom__name", "at", "why", "operations", "data")
    include_with(Learner, "progress", _progress)
    include(CheckUp, "check_ups", "asked_at", "finished_at", "placement")
    include(Question, "questions", *_QUESTION.split())
    include(Attempt, "attempts", *_ATTEMPT.split())
    include(Strike, "strikes", "at")
    former_pupils.register(lambda child, end: child.attempts.filter(at__gt=end).exists())
    leave_out(Day, "Running totals of the attempts.")


def _consents(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    for consent, who in consents.seen_by(viewer, child):
        yield {"at": consent.at, "by": who, "how": consent.how, "at_school": consent.at_school}


def _progress(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    for learner in Learner.objects.filter(child=child):
        yield {
            "stars": learner.stars,
            "fluent_seconds": learner.fluent_seconds,
            "show_clock": learner.show_clock,
            "support": learner.support,
            "automatic_plan": msgspec.to_builtins(learner.ladder.plan(year_of(child))),
            "ratings": learner.standing.mastery.ratings,
        }
