from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "sleepingqueens.accounts"

    def ready(self) -> None:
        from sleepingqueens.accounts import broken_links, hand_overs, language_defaults
        from sleepingqueens.accounts.models import Child, Classroom, School
        from sleepingqueens.web import refusals

        broken_links.connect()
        broken_links.link_broken.connect(hand_overs.on_link_broken)
        language_defaults.connect()
        refusals.erasable.update([Child.DoesNotExist, Classroom.DoesNotExist, School.DoesNotExist])
