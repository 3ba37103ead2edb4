from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from lessons.models import Activity, Attempt
from lessons.questions.asking import answer
from lessons.questions.models import Question
from lessons.questions.old_questions import clear_old_questions


def test_questions_go_a_day_after_their_activity_ends_and_attempts_stay(ask):
    answer(ask(), "56", uuid4())
    clear_old_questions()
    assert Question.objects.exists()
    Activity.objects.update(ended_at=timezone.now() - timedelta(days=2))
    clear_old_questions()
    assert (Question.objects.count(), Attempt.objects.count()) == (0, 1)
