from django.apps import AppConfig


class GuardiansConfig(AppConfig):
    name = "sleepingqueens.guardians"

    def ready(self) -> None:
        from sleepingqueens import housekeeping
        from sleepingqueens.classes import merging
        from sleepingqueens.guardians import codes

        housekeeping.register(codes.clear_expired)
        merging.register(codes.keep_codes)
