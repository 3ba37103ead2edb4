from django.apps import AppConfig


class SingleSignOnConfig(AppConfig):
    name = "sleepingqueens.single_sign_on"

    def ready(self) -> None:
        from sleepingqueens.web import slots

        slots.fill("other ways in", "single_sign_on/button.html", order=1)
        slots.fill("settings", "single_sign_on/settings_panel.html", order=1)
