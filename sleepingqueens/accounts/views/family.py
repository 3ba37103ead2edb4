"""The adult's home, and their family's settings."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from sleepingqueens.database import writing
from sleepingqueens.languages.choosing import browser_language
from sleepingqueens.languages.defaults import pass_down

from .. import hand_overs, invitations
from ..access import adult_of, adult_required, children_at_home, family_of
from ..forms import ChildForm, SettingsForm
from ..models import Adult, Family
from .links import show_link


@adult_required
def family(request: HttpRequest) -> HttpResponse:
    children = list(children_at_home(adult_of(request)))
    context = {"children": children, "form": None if children else ChildForm(others=[])}
    return render(request, "accounts/family.html", context)


@adult_required
def family_settings(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    home = family_of(adult)
    form = SettingsForm(
        request.POST if request.method == "POST" else None,
        initial={
            "name": adult.name,
            "language": adult.language,
            "childrens_language": home.language,
            "signs": home.signs,
            "time_zone": home.time_zone,
        },
    )
    if form.is_valid():
        _save_settings(adult, form.cleaned_data)
        with translation.override(adult.language or browser_language()):
            messages.success(request, _("Your settings are saved."))
        return redirect("family_settings")
    context = {
        "form": form,
        "devices": hand_overs.devices(hand_overs.seen_by(adult)),
        "adults": home.adults.exclude(pk=adult.pk).order_by("email"),
        "removable": _joined_after(adult, home),
        "invitations": invitations.usable().filter(family=home).order_by("expires_at"),
    }
    return render(request, "accounts/settings.html", context)


@writing()
def _save_settings(adult: Adult, chosen: dict[str, str]) -> None:
    adult.name, adult.language = chosen["name"], chosen["language"]
    adult.save(update_fields=["name", "language"])
    adult.families.update(
        time_zone=chosen["time_zone"], language=chosen["childrens_language"], signs=chosen["signs"]
    )
    pass_down(children_at_home(adult).values_list("pk", flat=True))


@require_POST
@adult_required
def invite_to_family(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    path = invitations.issue(invitations.Purpose.JOIN, created_by=adult, family=family_of(adult))
    return show_link(request, path, to_family=True, back="family_settings")


@require_POST
@adult_required
def cancel_family_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    with writing():
        family_of(adult_of(request)).invitations.filter(pk=invitation_id).delete()
    return redirect("family_settings")


@require_POST
@adult_required
def remove_from_family(request: HttpRequest, adult_id: int) -> HttpResponse:
    adult = adult_of(request)
    home = family_of(adult)
    other = get_object_or_404(_joined_after(adult, home), pk=adult_id)
    with writing():
        home.adults.remove(other)
        home.invitations.filter(created_by=other).delete()
    messages.success(request, _("%(name)s is no longer in your family.") % {"name": other})
    return redirect("family_settings")


def _joined_after(adult: Adult, home: Family) -> QuerySet[Adult]:
    """Whom the adult may remove. Somebody invited by mistake cannot turn out their host."""
    members = Family.adults.through.objects.filter(family=home)
    later = members.filter(pk__gt=members.get(adult=adult).pk)
    return Adult.objects.filter(pk__in=later.values("adult"))
