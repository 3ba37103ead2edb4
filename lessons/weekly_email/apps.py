from django.apps import AppConfig

from sleepingqueens.web import slots


class WeeklyEmailConfig(AppConfig):
    name = "lessons.weekly_email"

    def ready(self) -> None:
        slots.fill("settings", "weekly_email/settings_panel.html", order=5)
