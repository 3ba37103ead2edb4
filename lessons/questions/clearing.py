"""Once an activity is over, its attempts are the record and its questions can go."""

from datetime import timedelta

from django.utils import timezone

from lessons.questions.models import Question
from sleepingqueens.database import writing

KEPT_FOR = timedelta(days=1)


@writing()
def clear_old_questions() -> None:
    Question.objects.filter(activity__ended_at__lt=timezone.now() - KEPT_FOR).delete()
