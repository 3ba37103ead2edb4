"""Signing in as a child does, for the Django test client."""

from django.urls import reverse

from sleepingqueens.accounts.models import Site
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.classes import cards


def card_secrets(child):
    return cards.secrets_of(cards.card_of(child), Site.load())


def tap_pictures(device, classroom, child, pictures=None, *, friend=False):
    url = reverse("join_pictures", args=[classroom.code, child.pk]) + "?friend" * friend
    return device.post(url, {"picture": pictures or card_secrets(child).pictures})


def scan(device, child):
    return device.post(reverse("scan_card"), {"link": f"#{card_secrets(child).token}"})


def playing(device):
    return list(visitor_of(device.session).playing_ids)
