from django.apps import AppConfig


class QuestionsConfig(AppConfig):
    name = "lessons.questions"
    label = "questions"

    def ready(self) -> None:
        from lessons.questions.old_questions import clear_old_questions
        from sleepingqueens import housekeeping

        housekeeping.register(clear_old_questions)
