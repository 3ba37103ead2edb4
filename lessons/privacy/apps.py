from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "lessons.privacy"
    label = "privacy"

    def ready(self) -> None:
        from lessons.flights.models import Flight
        from lessons.privacy import consents, dossier, retention, sections, traces
        from sleepingqueens import housekeeping
        from sleepingqueens.accounts import consent, erasure
        from sleepingqueens.classes import roll
        from sleepingqueens.classes.models import FormerPlace
        from sleepingqueens.web import slots

        consent.consent_given.connect(consents.store)
        consent.first_giver_asked.connect(consents.first_giver)
        erasure.register(traces.delete_check_ups)
        erasure.register_sweeper(traces.forget_on_devices)
        housekeeping.register(retention.enforce)
        sections.register()
        flown = ("activity", "started_at", "landed_at", "operations", "distance", "flown", "stars")
        dossier.include(Flight, "flights", *flown)
        dossier.include(FormerPlace, "former_groups", "group__classroom__name", "group__name")
        retention.register(roll.forget_former_places)
        slots.fill("settings", "privacy/settings_panel.html", order=9)
        slots.fill("admin", "privacy/admin_panel.html", order=9)
