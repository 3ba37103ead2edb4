"""The admin's page: who has an account, and who may make one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import invitations
from sleepingqueens.accounts.access import admin_required, adult_of
from sleepingqueens.accounts.forms import InvitationForm
from sleepingqueens.accounts.invitations import Purpose
from sleepingqueens.accounts.models import Adult, Invitation, Site
from sleepingqueens.accounts.views.links import invite_to_join, show_link
from sleepingqueens.database import writing


@admin_required
def site_admin(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        note = form.cleaned_data["note"]
        path = invite_to_join(request, note=note, email=note.lower() if "@" in note else "")
        return show_link(request, path, back="site_admin")
    waiting = invitations.usable().filter(purpose=Purpose.JOIN).select_related("created_by")
    context = {
        "form": form,
        "sign_up_open": Site.load().sign_up_open,
        "plain_passwords": Site.load().plain_passwords,
        "adults": Adult.objects.order_by("email"),
        "invitations": waiting.order_by("expires_at"),
    }
    return render(request, "accounts/site_admin.html", context)


@require_POST
@admin_required
def set_plain_passwords(request: HttpRequest) -> HttpResponse:
    site = Site.load()
    site.plain_passwords = "accept" in request.POST
    with writing():
        site.save(update_fields=["plain_passwords"])
    return redirect("site_admin")


@require_POST
@admin_required
def set_sign_up(request: HttpRequest) -> HttpResponse:
    site = Site.load()
    site.sign_up_open = "open" in request.POST
    with writing():
        site.save(update_fields=["sign_up_open"])
    return redirect("site_admin")


@require_POST
@admin_required
def cancel_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    with writing():
        cancelled, _kinds = Invitation.objects.filter(pk=invitation_id).delete()
    if cancelled:
        messages.success(request, _("The invitation is cancelled."))
    else:
        messages.warning(request, _("That invitation was already used or cancelled."))
    return redirect("site_admin")


@require_POST
@admin_required
def issue_reset_link(request: HttpRequest, adult_id: int) -> HttpResponse:
    adult = get_object_or_404(Adult, pk=adult_id)
    path = invitations.issue_reset(adult, created_by=adult_of(request))
    return show_link(request, path, reset_for=adult, back="site_admin")
