"""Sign-in cards, and the class code for the board."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.accounts.former_pupils import has_moved_on
from sleepingqueens.accounts.models import Site
from sleepingqueens.classes import cards, door, sign_in_delays
from sleepingqueens.classes.access import classroom_or_404, pupils_of
from sleepingqueens.classes.models import SignInCard
from sleepingqueens.database import writing
from sleepingqueens.web.addresses import only_this_computer, qr_svg, site_address


@adult_required
def print_cards(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """The page posts back when it is printed, which is how a later change of address is noticed."""
    room = classroom_or_404(request, classroom_id)
    pupils = pupils_of(room)
    if wanted := set(request.GET.getlist("child")) - {""}:
        pupils = [child for child in pupils if str(child.pk) in wanted]
        if not pupils:
            raise Http404
    if room.archived_at:
        # A card would sign in to the child's next class.
        pupils = [child for child in pupils if not has_moved_on(adult_of(request), child)]
    address = site_address(request)
    if request.method == "POST":
        with writing():
            SignInCard.objects.filter(child__in=pupils).update(printed_address=address)
        return HttpResponse(status=204)
    site, scan = Site.load(), address + reverse("scan_card")
    faces = []
    for card in cards.cards_of(pupils):
        secrets = cards.secrets_of(card, site)
        faces.append((card.child, secrets, qr_svg(f"{scan}#{secrets.token}")))
    context = {
        "classroom": room,
        "faces": faces,
        "address": address,
        "only_this_computer": only_this_computer(request),
    }
    return render(request, "classes/cards.html", context)


@require_safe
@adult_required
def poster(request: HttpRequest, classroom_id: int) -> HttpResponse:
    room = classroom_or_404(request, classroom_id)
    context = {
        "classroom": room,
        "open": door.door_is_open(room),
        **door.way_in(request, room),
        "slowed": sign_in_delays.slowed_in(room),
    }
    return render(request, "classes/poster.html", context)
