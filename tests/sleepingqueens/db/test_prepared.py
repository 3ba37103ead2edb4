import uuid
from datetime import timedelta
from random import Random

import pytest
from django.db import IntegrityError, connection
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.models import Game, Seat
from games.tables.new_game import bot_seat, child_seat
from lessons.models import Activity, Attempt
from lessons.questions.models import Question
from sleepingqueens.database import writing
from sleepingqueens.db import prepared
from tests.games.tables.staging import staged

POSITION = "0: 2 3 5\n1: 4"


def values(row):
    return row and {f.attname: getattr(row, f.attname) for f in row._meta.concrete_fields}


def test_rows_and_their_relations_are_as_the_orm_gives_them(child, django_assert_num_queries):
    games = [staged(POSITION, [child_seat(child), bot_seat("clever")]) for _ in range(2)]
    seats = prepared.Prepared(
        lambda game: Seat.objects.filter(game=game).select_related("child", "game", "adult")
    )

    def whole(rows):
        return [[values(each) for each in (row, row.child, row.game, row.adult)] for row in rows]

    for game in games:
        with django_assert_num_queries(1):
            found = whole(seats(game.pk))
        assert found == whole(game.seats.all())
    assert seats.first(uuid.uuid4()) is None


def test_arguments_are_values_whatever_they_hold(db):
    now = timezone.now()
    kind = "'; DROP TABLE %s --"
    old = Activity.objects.create(kind=kind, started_at=now - timedelta(seconds=1))
    Activity.objects.create(kind=kind, started_at=now)
    Activity.objects.create(kind="other", started_at=old.started_at)

    @prepared.Prepared
    def begun(before, kind):
        activities = Activity.objects.filter(kind=kind, started_at__lt=before, replay_url="")
        return activities.values_list("started_at", "pk")

    assert begun(now, kind) == [(old.started_at, old.pk)]
    assert begun(old.started_at, kind) == []


def test_inserting_and_updating_store_what_save_would(child):
    activity = Activity.objects.create(kind="queens")
    other = Question.objects.create(activity=activity, fact="1+1")
    question = Question(child=child, activity=activity, fact="7x8", submissions=["ñ"])
    attempt = Attempt(submission=uuid.uuid4(), child=child, activity=activity, text="7 × 8 = 56")
    question.save_changes()
    attempt.save_changes()
    assert values(Attempt.objects.get()) == values(attempt)

    question.finished, question.child, question.submissions = True, None, ["a", "b"]
    question.save_changes()

    assert values(Question.objects.get(pk=question.pk)) == values(question)
    assert model_to_dict(Question.objects.get(pk=other.pk)) == model_to_dict(other)


def test_updating_writes_what_changed_however_the_row_was_last_stored(child):
    game = staged(POSITION, [child_seat(child), bot_seat("clever")])
    seats = prepared.Prepared(lambda game: Seat.objects.filter(game=game))
    seat = seats.first(game.pk)
    chance = Random(0)
    for _ in range(60):
        seat.stars, seat.child = chance.randrange(2), chance.choice([child, None])
        chance.choice([Seat.save_changes, Seat.save_changes, Seat.save_changes, Seat.save])(seat)
        assert values(Seat.objects.get(pk=seat.pk)) == values(seat)
        seat = chance.choice([seat, seats.first(game.pk)])

    seat = seats.first(game.pk)
    seat.stars += 1
    with CaptureQueriesContext(connection) as queries:
        seat.save_changes()
        seat.save_changes()
    assert [each["sql"].split(" WHERE")[0] for each in queries] == [
        f'UPDATE "games_seat" SET "stars" = {seat.stars}'
    ]


def test_updating_notices_a_list_changed_in_place(db):
    made = Question.objects.create(activity=Activity.objects.create(kind="queens"), fact="1+1")
    question = prepared.Prepared(lambda key: Question.objects.filter(pk=key)).first(made.pk)
    question.submissions.append("a")
    question.save_changes()
    assert Question.objects.get().submissions == ["a"]


def test_updating_moves_a_rows_own_clock(child):
    game = staged(POSITION, [child_seat(child), bot_seat("clever")])
    before = game.updated_at
    game.save_changes()
    assert Game.objects.get().updated_at > before


def test_a_refused_write_is_djangos_own_error(child):
    activity = Activity.objects.create(kind="queens")
    first, again = (
        Attempt(submission=uuid.UUID(int=1), child=child, activity=activity) for _ in range(2)
    )
    first.save_changes()
    with pytest.raises(IntegrityError), writing():
        again.save_changes()
    assert Attempt.objects.get() == first


def test_a_managers_query_refuses_to_run_through_a_relation(child):
    game = staged(POSITION, [child_seat(child), bot_seat("clever")])
    assert Seat.objects.of_game(game.pk) == list(game.seats.all())
    with pytest.raises(TypeError, match="of_game"):
        game.seats.of_game(game.pk)
