from django.apps import AppConfig


class QuestionsConfig(AppConfig):
    name = "lessons.questions"
    label = "questions"
