"""Leaving a family, or removing another adult from it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from sleepingqueens.accounts import hand_overs, households
from sleepingqueens.accounts.access import adult_of, adult_required, home_or_404, homes_of
from sleepingqueens.accounts.forms import CustodyForm
from sleepingqueens.accounts.models import Adult, Family
from sleepingqueens.accounts.views.family import settings_url


@adult_required
def remove_from_family(request: HttpRequest, adult_id: int) -> HttpResponse:
    asker = adult_of(request)
    adult, home = _member_or_404(request, adult_id)
    data = request.POST if request.method == "POST" else None
    form = CustodyForm(data, adult, households.children_brought_by(adult, home), adult == asker)
    if not form.is_valid():
        context = {
            "form": form,
            "adult": adult,
            "leaving": adult == asker,
            "family_name": households.family_name(home, asker),
            "hosts": households.host_of(home) == asker,
            "devices": hand_overs.devices(hand_overs.granted_by(adult).filter(family=home)),
            "back": settings_url(asker, home),
        }
        return render(request, "accounts/remove_from_family.html", context)
    try:
        kept = households.part(adult, home, form.custody)
    except households.CannotPart:
        raise Http404 from None
    words = {"name": adult, "children": ", ".join(map(str, kept))}
    if adult == asker:
        messages.success(request, _("You have left that family."))
        return redirect("family")
    messages.success(request, _("%(name)s is no longer in your family.") % words)
    if kept:
        messages.info(request, _("%(name)s keeps the children they added: %(children)s") % words)
    return redirect(settings_url(asker, home))


def _member_or_404(request: HttpRequest, adult_id: int) -> tuple[Adult, Family]:
    asker = adult_of(request)
    for home in [home_or_404(request)] if "family" in request.GET else homes_of(asker):
        if adult := households.may_remove(asker, home).filter(pk=adult_id).first():
            return adult, home
    raise Http404
