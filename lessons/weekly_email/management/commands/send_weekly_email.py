from typing import Any

from django.core.management.base import BaseCommand, CommandError

from lessons.weekly_email.delivery import Unconfirmed, mail_is_set_up, send_if_due
from lessons.weekly_email.models import Subscription
from sleepingqueens.management import data_folder


class Command(BaseCommand):
    help = "Email last week's progress to each adult who asked for it and has not had it."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        if not mail_is_set_up():
            raise CommandError("No mail server is set. Set SLEEPINGQUEENS_SMTP_HOST.")
        data_folder.require_site()
        wanted = Subscription.objects.filter(active=True, adult__is_active=True)
        sent = failed = 0
        for subscription in list(wanted.select_related("adult").order_by("pk")):
            try:
                sent += send_if_due(subscription)
            except Unconfirmed as error:
                self.stderr.write(
                    f"The mail server did not confirm the letter to {subscription.adult.email}. "
                    f"It may still arrive, so it will not be sent again: {error}"
                )
            except (OSError, ValueError) as error:
                failed += 1
                self.stderr.write(f"Not sent to {subscription.adult.email}: {error}")
        self.stdout.write(f"Sent {sent}.")
        if failed:
            raise CommandError(f"{failed} not sent. Running this again tries only those.")
