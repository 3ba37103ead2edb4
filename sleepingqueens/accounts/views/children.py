"""Adding, changing and removing a child of the family."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from sleepingqueens.accounts import consent, erasure, errands
from sleepingqueens.accounts.access import adult_of, adult_required, children_at_home, homes_of
from sleepingqueens.accounts.forms import FamilyChildForm, NewChildForm
from sleepingqueens.accounts.views.play import hand_over_to
from sleepingqueens.database import writing


@adult_required
def add_child(request: HttpRequest) -> HttpResponse:
    adult = adult_of(request)
    others = list(children_at_home(adult))
    data = request.POST if request.method == "POST" else None
    form = NewChildForm(data, others=others, adult=adult, homes=homes_of(adult))
    if not form.is_valid():
        return render(request, "accounts/add_child.html", {"form": form})
    with writing():
        child = form.save()
        form.home.children.add(child)
        consent.given(adult, [child], form.home, "added")
    if "play" in request.POST:
        return hand_over_to(request, [*others, child])
    return redirect("family")


@adult_required
def edit_child(request: HttpRequest, child_id: UUID) -> HttpResponse:
    children = children_at_home(adult_of(request))
    child = get_object_or_404(children, pk=child_id)
    # The form writes to its instance even when it is refused.
    saved_name = child.display_name
    data = request.POST if request.method == "POST" else None
    form = FamilyChildForm(data, instance=child, others=list(children), adult=adult_of(request))
    if not form.is_valid():
        context = {"form": form, "child": child, "name": saved_name}
        return render(request, "accounts/edit_child.html", context)
    with writing():
        child.save(update_fields=list(form.fields))
    return redirect("family")


@adult_required
def remove_child(request: HttpRequest, child_id: UUID) -> HttpResponse:
    adult = adult_of(request)
    child = get_object_or_404(children_at_home(adult), pk=child_id)
    homes = list(child.families.filter(adults=adult))
    erases = erasure.link_count(child) == len(homes)
    # If the other link went while the page was open, ask again: the stakes have changed.
    if request.method != "POST" or (erases and "erase" not in request.POST):
        return render(request, "accounts/remove_child.html", {"child": child, "erases": erases})
    with errands.first_step():
        erased = [erasure.remove_child(child, home) for home in homes]
    if any(erased):
        message = _("%(name)s’s record is erased.")
    else:
        message = _("%(name)s is no longer in your family.")
    messages.success(request, message % {"name": child.display_name})
    return redirect("family")
