"""Signing out a device that was handed to children, such as a lost tablet."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import hand_overs
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.database import writing


@require_POST
@adult_required
def sign_out_device(request: HttpRequest, device_id: int) -> HttpResponse:
    with writing():
        own = hand_overs.seen_by(adult_of(request))
        there = own.filter(session__in=own.filter(pk=device_id).values("session"))
        names = [str(child) for device in hand_overs.devices(there) for child in device.children]
        hand_overs.end(there)
    if names:
        words = _("Signed out of that device: %(names)s")
        messages.success(request, words % {"names": ", ".join(names)})
    else:
        messages.info(request, _("That device is not on your list any more."))
    return redirect(reverse("family_settings"))
