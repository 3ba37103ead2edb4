"""Deleting one's own account or, as admin, somebody else's."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from lessons.privacy import leaving
from lessons.privacy.forms import LeavingForm
from sleepingqueens.accounts.access import admin_required, adult_of, adult_required
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.plain_http import takes_password
from sleepingqueens.accounts.sessions import end_session


@sensitive_post_parameters()
@adult_required
@takes_password
def delete_account(request: HttpRequest) -> HttpResponse:
    return _delete(request, adult_of(request))


@sensitive_post_parameters()
@admin_required
@takes_password
def delete_adult(request: HttpRequest, adult_id: int) -> HttpResponse:
    return _delete(request, get_object_or_404(Adult, pk=adult_id))


def _delete(request: HttpRequest, adult: Adult) -> HttpResponse:
    asker = adult_of(request)
    own, losses = asker == adult, leaving.losses_of(adult)
    data = request.POST if request.method == "POST" else None
    form = LeavingForm(data, asker, leaving.successors_of(adult))
    if form.is_valid():
        if request.POST.get("erases") == str(len(losses.children)) and _deleted(adult, form):
            if own:
                end_session(request)
            messages.success(request, _("The account is deleted."))
            return redirect("/" if own else "site_admin")
        form.add_error(None, _("Something changed while this page was open. Read it again."))
    context = {"form": form, "adult": adult, "own": own, "losses": losses}
    return render(request, "privacy/delete_account.html", context)


def _deleted(adult: Adult, form: LeavingForm) -> bool:
    try:
        leaving.delete_account(adult, form.cleaned_data.get("successor"))
    except leaving.NeedsSuccessor:
        return False
    return True
