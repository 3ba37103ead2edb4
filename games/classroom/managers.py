"""The queries that a session makes on every move, or for every drawing of its live view."""

from datetime import datetime
from typing import TYPE_CHECKING, Any
from uuid import UUID

from django.db import models
from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from games.classroom import needs
from lessons.models import Attempt, Outcome
from sleepingqueens.db import prepared

if TYPE_CHECKING:
    from games.classroom.models import ClassFlight, ClassSession, Deal, Member, SessionTable, Star


class SessionManager(models.Manager["ClassSession"]):
    @prepared.first_row
    def find(self, session_id: UUID) -> QuerySet["ClassSession"]:
        return self.select_related("classroom").filter(pk=session_id)

    @prepared.first_row
    def lock(self, session_id: UUID) -> QuerySet["ClassSession"]:
        # A move that holds its game must still be able to point a star at the session.
        return self.select_for_update(no_key=True).filter(pk=session_id)

    @prepared.rows
    def teaching(self, session_id: UUID, child_id: UUID) -> QuerySet["ClassSession", tuple[UUID]]:
        """The session, if the child is in its class and its devices are still signed in."""
        sessions = self.filter(pk=session_id, classroom__enrolments__child=child_id)
        return sessions.filter(signed_out=False).values_list("pk")


class TableManager(models.Manager["SessionTable"]):
    @prepared.first_row
    def playing(self, activity_id: int) -> QuerySet["SessionTable"]:
        """With its session, which has not ended, and its class."""
        return self._playing(activity_id).select_related("session__classroom")

    @prepared.first_row
    def session_playing(self, activity_id: int) -> QuerySet["SessionTable", tuple[UUID]]:
        return self._playing(activity_id).values_list("session")

    @prepared.rows
    def seats_in_play(self, session_id: UUID) -> QuerySet["SessionTable", Any]:
        """The game and number of each child's seat."""
        tables = self.filter(
            session=session_id, game__finished_at=None, game__seats__child__isnull=False
        )
        return tables.order_by().values_list("game", "game__seats__number")

    def _playing(self, activity_id: int) -> QuerySet["SessionTable"]:
        return self.filter(game__activity=activity_id, session__ended_at=None)


class DealManager(models.Manager["Deal"]):
    @prepared.rows
    def made_at(self, table_id: int) -> QuerySet["Deal", tuple[int]]:
        return self.filter(table=table_id).values_list("pk")


class ClassFlightManager(models.Manager["ClassFlight"]):
    @prepared.first_row
    def holding(self, flight_id: UUID) -> QuerySet["ClassFlight"]:
        return self.select_related("session").filter(flight=flight_id)

    @prepared.rows
    def progress_in(self, session_id: UUID) -> QuerySet["ClassFlight", Any]:
        """Oldest first, as rows of `flock.Flown`."""
        columns = [
            "child",
            "flown",
            "distance",
            "stars",
            "latest",
            "started_at",
            "answered_at",
            "landed_at",
        ]
        flights = self.filter(session=session_id).order_by("pk")
        return flights.values_list(*(f"flight__{each}" for each in columns))


class StarManager(models.Manager["Star"]):
    def total_in(self, session_id: UUID) -> int:
        return sum(count for _session, count in self._counted(session_id))

    @prepared.rows
    def _counted(self, session_id: UUID) -> QuerySet["Star", Any]:
        stars = self.filter(session=session_id, attempt__struck_at=None)
        return stars.values_list("session").annotate(total=Sum("count"))


class MemberManager(models.Manager["Member"]):
    @prepared.rows
    def party_on(self, session_id: UUID, device: str) -> QuerySet["Member"]:
        return self.in_class(session_id).filter(removed=False, device=device)

    @prepared.rows
    def sitting_at(self, session_id: UUID, table_id: int) -> QuerySet["Member"]:
        return self.in_class(session_id).filter(table=table_id)

    @prepared.rows
    def children_on(self, session_id: UUID, device: str) -> QuerySet["Member", tuple[UUID]]:
        return self.filter(session=session_id, device=device).values_list("child")

    def in_class(self, session_id: UUID) -> QuerySet["Member"]:
        """Without any who have since left the class."""
        return (
            self.filter(session=session_id, child__enrolments__classroom=F("session__classroom"))
            .select_related("child", "table__game")
            .order_by("child__display_name", "pk")
        )

    @prepared.rows
    def whereabouts(self, session_id: UUID) -> QuerySet["Member", Any]:
        members = self.filter(session=session_id).order_by("pk")
        return members.values_list("device", "removed", "table", "wanted_table")

    @prepared.rows
    def for_flock(self, session_id: UUID) -> QuerySet["Member", Any]:
        return self.in_class(session_id).values_list(
            *("pk", "child", "child__display_name", "child__avatar"),
            *("device", "removed", "seen_at", "called_until", "child__card__wrong_tries"),
        )

    @prepared.rows
    def for_tiles(self, session_id: UUID) -> QuerySet["Member", Any]:
        return self._for_tiles(session_id)

    @prepared.rows
    def for_tiles_at(self, session_id: UUID, table_id: int) -> QuerySet["Member", Any]:
        return self._for_tiles(session_id).filter(table=table_id)

    @prepared.rows
    def latest_attempts(
        self, session_id: UUID, child_id: UUID, since: datetime
    ) -> QuerySet[Attempt, Any]:
        """A member's, newest first, as rows of `tiles.Tried`."""
        return (
            Attempt.objects.filter(child=child_id, at__gte=since, struck_at=None)
            .filter(activity__game__deal__table__session=session_id)
            .exclude(outcome=Outcome.PASSED_OVER)
            # So a question gives few rows, however long the child tries it.
            .exclude(outcome=Outcome.WRONG, try_number__gt=needs.MISSES)
            .order_by("-at", "-pk")
            .values_list(
                *("text", "outcome", "milliseconds", "help_shown", "pictured"),
                *("try_number", "at", "fact"),
            )[: needs.LOOKS_BACK * (needs.MISSES + 1)]
        )

    def _for_tiles(self, session_id: UUID) -> QuerySet["Member", Any]:
        members = self.filter(session=session_id)
        starred = Attempt.objects.filter(
            child=OuterRef("child"),
            at__gte=OuterRef("session__opened_at"),
            session_star__session=session_id,
            struck_at=None,
        )
        return self.in_class(session_id).values_list(
            *("pk", "child", "child__display_name", "child__avatar", "table", "wanted_table"),
            *("device", "removed", "child__card__wrong_tries", "seen_at"),
            # Not in the order of the names, which would give them away.
            _count(members.filter(child__lte=OuterRef("child"))),
            _count(starred, "session_star__count", "SUM"),
        )


def _count(rows: QuerySet[Any], column: str = "pk", function: str = "COUNT") -> Coalesce:
    counted = Func(column, function=function, output_field=IntegerField())
    return Coalesce(Subquery(rows.order_by().values_list(counted)), 0)
