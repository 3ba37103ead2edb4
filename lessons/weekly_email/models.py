import secrets

from django.db import models

from sleepingqueens.accounts.models import Adult


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Subscription(models.Model):
    """The row outlasts unsubscribing, so that subscribing again repeats no week."""

    adult = models.OneToOneField(Adult, models.CASCADE, related_name="subscription")
    active = models.BooleanField(default=True)
    # It can do nothing but unsubscribe.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    # Where the adult reached the site, for links on a site with no public address.
    site_address = models.CharField(max_length=300)
    # The Monday of the latest week that was sent.
    sent_week = models.DateField(null=True)

    def __str__(self) -> str:
        return f"Weekly email for {self.adult_id}"
