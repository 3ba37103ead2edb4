from django.apps import AppConfig


class ReportsConfig(AppConfig):
    name = "lessons.reports"
    label = "reports"

    def ready(self) -> None:
        from lessons.reports import summaries

        summaries.connect()
