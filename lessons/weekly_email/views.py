from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from lessons.weekly_email.delivery import mail_is_set_up
from lessons.weekly_email.models import Subscription
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.database import writing
from sleepingqueens.web.addresses import site_address


@require_POST
@adult_required
def choose(request: HttpRequest) -> HttpResponse:
    wanted = "on" in request.POST and mail_is_set_up()
    choice = {"active": wanted, "site_address": site_address(request)}
    with writing():
        Subscription.objects.update_or_create(adult=adult_of(request), defaults=choice)
    messages.success(
        request, _("The weekly email is on.") if wanted else _("The weekly email is off.")
    )
    return redirect("family_settings")


# A mail program's Unsubscribe button posts here with no cookies (RFC 8058).
@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, because mail scanners follow links."""
    subscription = get_object_or_404(Subscription, token=token)
    if request.method == "POST":
        subscription.active = False
        with writing():
            subscription.save(update_fields=["active"])
    return render(request, "weekly_email/unsubscribe.html", {"active": subscription.active})
