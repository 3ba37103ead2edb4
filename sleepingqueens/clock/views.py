from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts.access import admin_required
from sleepingqueens.clock import guard


@require_POST
@admin_required
def confirm_date(request: HttpRequest) -> HttpResponse:
    """It confirms the date that the admin was shown, and no other."""
    if jump := guard.unconfirmed_jump():
        if request.POST.get("date") == jump.to.date().isoformat():
            guard.believe(jump.to)
            messages.success(request, _("Thank you. Old records are deleted within the hour."))
        else:
            messages.warning(request, _("The date has changed. Check it again."))
    return redirect("site_admin")
