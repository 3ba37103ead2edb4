"""An adult's own decks."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from lessons.decks.forms import DeckForm
from lessons.decks.models import OwnDeck
from sleepingqueens.accounts.access import adult_of, adult_required
from sleepingqueens.database import writing

page_and_form = require_http_methods(["GET", "HEAD", "POST"])


@require_safe
@adult_required
def decks(request: HttpRequest) -> HttpResponse:
    own = adult_of(request).decks.prefetch_related("classrooms")
    return render(request, "decks/list.html", {"decks": own})


@page_and_form
@adult_required
def edit(request: HttpRequest, deck_id: UUID | None = None) -> HttpResponse:
    deck = _own_deck(request, deck_id) if deck_id else None
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = DeckForm(adult_of(request), *sent, instance=deck)
    # A file is always previewed before it is saved.
    if form.is_valid() and "save" in request.POST and not request.FILES:
        with writing():
            form.save()
        messages.success(request, _("The deck is saved."))
        if form.left_out:
            left_out = _("These columns are left out: %(headings)s.")
            messages.warning(request, left_out % {"headings": ", ".join(form.left_out)})
        return redirect("decks")
    return render(request, "decks/edit.html", {"form": form, "deck": deck})


@page_and_form
@adult_required
def delete(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    deck = _own_deck(request, deck_id)
    if request.method != "POST":
        return render(request, "decks/delete.html", {"deck": deck})
    with writing():
        deck.delete()
    messages.success(request, _("The deck is deleted."))
    return redirect("decks")


def _own_deck(request: HttpRequest, deck_id: UUID) -> OwnDeck:
    return get_object_or_404(adult_of(request).decks, pk=deck_id)
