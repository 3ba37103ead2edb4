"""Making and cancelling a substitute's link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import cover, invitations
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.models import Site
from sleepingqueens.accounts.views.links import show_link
from sleepingqueens.classes.access import classroom_or_404
from sleepingqueens.classes.forms import CoverForm


@require_POST
@adult_required
def make_link(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    form, back_url = CoverForm(request.POST, room), reverse("class_settings", args=[room.pk])
    if room.archived_at:
        messages.error(request, _("An archived class cannot have a session."))
    elif not form.is_valid():
        messages.error(request, _("Choose today, or a day in the next two weeks."))
    else:
        day = form.cleaned_data["day"]
        path = invitations.kept_path(cover.issue(room, day, adult_of(request)), Site.load())
        return show_link(
            request, path, takes_password=False, covers=room, day=day, back_url=back_url
        )
    return redirect(back_url)


@require_POST
@adult_required
def cancel(request: HttpRequest, classroom_id: int, invitation_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    cover.cancel(room, invitation_id)
    messages.success(request, _("That link no longer works."))
    return redirect("class_settings", room.pk)
