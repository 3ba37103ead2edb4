"""The adult's home, and their family's settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.accounts import hand_overs, households, invitations
from sleepingqueens.accounts.access import (
    adult_of,
    adult_required,
    children_at_home,
    family_of,
    home_or_404,
    homes_of,
)
from sleepingqueens.accounts.forms import NewChildForm, SettingsForm
from sleepingqueens.accounts.language_defaults import pass_down
from sleepingqueens.accounts.models import Adult, Family, Invitation
from sleepingqueens.accounts.views.links import invite_to_join, show_link
from sleepingqueens.database import writing
from sleepingqueens.languages.readers import browser_language


@adult_required
def family(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    children = list(children_at_home(adult))
    # Looking at this page makes no family for an adult who has none.
    homes = homes_of(adult) if adult.families.exists() and not children else []
    form = None if children else NewChildForm(others=[], adult=adult, homes=homes)
    return render(request, "accounts/family.html", {"children": children, "form": form})


@adult_required
def family_settings(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    home, homes = home_or_404(request), homes_of(adult)
    form = SettingsForm(
        request.POST if request.method == "POST" else None,
        initial={
            "name": adult.name,
            "language": adult.language,
            "childrens_language": home.language,
            "signs": home.signs,
            "year_system": home.year_system,
            "time_zone": home.time_zone,
        },
    )
    if form.is_valid():
        _save_settings(adult, home, form.cleaned_data)
        with translation.override(adult.language or browser_language()):
            messages.success(request, _("Your settings are saved."))
        return redirect(settings_url(adult, home))
    context = {
        "form": form,
        "devices": hand_overs.devices(hand_overs.seen_by(adult)),
        "adults": home.adults.exclude(pk=adult.pk).order_by("email"),
        "home": home,
        "homes": [(each, households.family_name(each, adult)) for each in homes],
        "removable": households.may_remove(adult, home),
        "invitations": invitations.usable().filter(family=home).order_by("expires_at"),
    }
    return render(request, "accounts/settings.html", context)


@writing()
def _save_settings(adult: Adult, home: Family, chosen: dict[str, str]) -> None:
    adult.name, adult.language = chosen["name"], chosen["language"]
    adult.save(update_fields=["name", "language"])
    Family.objects.filter(pk=home.pk).update(
        time_zone=chosen["time_zone"],
        language=chosen["childrens_language"],
        signs=chosen["signs"],
        year_system=chosen["year_system"] or home.year_system,
    )
    pass_down(home.children.values_list("pk", flat=True))


@require_POST
@adult_required
def invite_to_family(request: HttpRequest) -> HttpResponse:
    adult, home = adult_of(request), home_or_404(request)
    path = invite_to_join(request, family=home)
    return show_link(request, path, to_family=True, back_url=settings_url(adult, home))


@require_POST
@adult_required
def cancel_family_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    adult, home = adult_of(request), home_or_404(request)
    with writing():
        Invitation.objects.filter(pk=invitation_id, family__in=adult.families.all()).delete()
    return redirect(settings_url(adult, home))


def settings_url(adult: Adult, home: Family) -> str:
    return reverse("family_settings") + ("" if home == family_of(adult) else f"?family={home.pk}")
