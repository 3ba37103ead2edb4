"""One of everything that an address can name, all belonging to the fixed cast's `child`."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.house_rules.houses import circle_key
from games.house_rules.models import RuleSet
from games.lobby.models import OpenTable
from games.queens.rules import PRESETS
from games.tables import host_controls
from games.tables.table import load_table
from lessons.assignments.models import Assignment
from lessons.decks.models import OwnDeck
from lessons.flights.departures import take_off
from lessons.practice.plans import plan_for
from lessons.questions import check_ups
from lessons.weekly_email.models import Subscription
from sleepingqueens.accounts import invitations, staff
from sleepingqueens.accounts.access import family_of
from sleepingqueens.accounts.models import Invitation
from sleepingqueens.database import writing
from sleepingqueens.guardians import codes
from tests.cast import adult_client, child_client, substitute_client
from tests.factories import AdultFactory, ChildFactory
from tests.games.classroom.room import DEFAULTS
from tests.lessons.privacy.lives import answered, shared_game

CHILD, SIBLING, CLASSMATE = "Adalind", "Benedikta", "Casimira"


def signed_in(adult):
    """With a password and a family, as signing up leaves every adult."""
    adult.set_password("only for tests")
    adult.save()
    family_of(adult)
    return adult_client(adult)


class World:
    """`arguments` fills in an address, by parameter name or by (route, parameter name)."""

    def __init__(self, parent, child, sibling, classroom, other_parent, other_child, other_teacher):
        teacher, soon = classroom.teachers.get(), timezone.now() + timedelta(days=7)
        for each, name in ((child, CHILD), (sibling, SIBLING)):
            each.display_name = name
            each.save()
        classroom.children.add(classmate := ChildFactory(display_name=CLASSMATE))
        classroom.teachers.add(second_adult := AdultFactory())
        family_of(parent).adults.add(second_adult)
        lead, other_lead = AdultFactory(), AdultFactory()
        school = staff.found(lead, [classroom], name="Ours", year_system="us")
        staff.found(other_lead, other_teacher.classrooms.all(), name="Theirs", year_system="us")
        self.clients = {
            "lead": signed_in(lead),
            "other_lead": signed_in(other_lead),
            "substitute": substitute_client(classroom),
            "guest": Client(),
            "child": child_client(child),
            "other_child": child_client(other_child),
            "parent": signed_in(parent),
            "other_parent": signed_in(other_parent),
            "teacher": signed_in(teacher),
            "other_teacher": signed_in(other_teacher),
            "admin": signed_in(AdultFactory(is_admin=True)),
        }
        finished, game = shared_game(child, classmate), shared_game(child, classmate)
        with writing():
            host_controls.call_time(load_table(finished.pk, lock=True), at_once=True)
        answered(sibling)
        check_ups.ask_for(child)
        invitations.issue(Invitation.Purpose.JOIN, created_by=parent, family=family_of(parent))
        self.clients["child"].post("/tables/new/", {"seat": [child.pk, "open"]})
        self.clients["teacher"].post(f"/classes/{classroom.pk}/sessions/new/", DEFAULTS)
        assignment = Assignment.objects.create(
            classroom=classroom, goal="games", number=3, due=soon.date()
        )
        assignment.tasks.create(child=classmate)
        rule_set = RuleSet(owner=parent, name="Ours")
        rule_set.rules = PRESETS["classic"]
        rule_set.save()
        self.arguments = {
            "adult_id": second_adult.pk,
            "assignment_id": assignment.pk,
            "child_id": child.pk,
            "classroom_id": classroom.pk,
            "code": classroom.code,
            "code_id": codes.issue(classroom, [child])[0].pk,
            "deck_id": OwnDeck.objects.create(author=parent, title="Ours").pk,
            "device_id": 0,
            "family_id": family_of(parent).pk,
            "flight_id": take_off(child, plan_for(child)).pk,
            "game_id": game.pk,
            ("replay", "game_id"): finished.pk,
            "group_id": classroom.groups.create(name="Owls").pk,
            "invitation_id": Invitation.objects.get(purpose="join").pk,
            "provider_id": "school",
            "school_id": school.pk,
            "key": circle_key(family_of(parent)),
            "rule_set_id": rule_set.pk,
            "session_id": classroom.sessions.get().pk,
            "strike_id": child.strikes.create(ladder_before=b"", ladder_after=b"").pk,
            "table_id": OpenTable.objects.get().pk,
            "task_id": assignment.tasks.create(child=child).pk,
            "token": Subscription.objects.create(adult=parent).token,
        }
        self.cookies = {
            who: "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
            for who, client in self.clients.items()
        }

    def argument(self, route, name):
        assert name in self.arguments, f"Give {name} a value in tests/route_world.py"
        return self.arguments.get((route, name), self.arguments[name])
