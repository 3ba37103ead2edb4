"""An adult's page for one child's Tea Party."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.teaparty_table.models import YoungerRules
from games.teaparty_table.results import results_of
from sleepingqueens.accounts.access import adult_of, adult_required, child_or_404
from sleepingqueens.database import writing

YoungerRulesForm = forms.modelform_factory(YoungerRules, fields=["free_teacups", "gems"])


@require_http_methods(["GET", "HEAD", "POST"])
@adult_required
def child_page(request: HttpRequest, child_id: UUID) -> HttpResponse:
    child = child_or_404(request, child_id)
    sent = request.POST if request.method == "POST" else None
    form = YoungerRulesForm(sent, instance=YoungerRules.objects.filter(child=child).first())
    if form.is_valid():
        with writing():
            YoungerRules.objects.update_or_create(child=child, defaults=form.cleaned_data)
        messages.success(request, _("Saved. It applies from the next game."))
        return redirect("child_tea_party", child.pk)
    context = {"child": child, "form": form, **results_of(child, adult_of(request))}
    return render(request, "games/teaparty/child.html", context)
