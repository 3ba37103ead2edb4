"""Once an activity is over, its attempts are the record and its questions can go."""

from datetime import timedelta

from django.utils import timezone

from lessons.questions.models import Question
from sleepingqueens.db import batches

KEPT_FOR = timedelta(days=1)


def clear_old_questions() -> None:
    batches.delete(Question.objects.filter(activity__ended_at__lt=timezone.now() - KEPT_FOR))
