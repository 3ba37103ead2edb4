"""The notice that everybody may read, and the admin's retention period."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from lessons.models import Attempt
from lessons.privacy import retention
from lessons.privacy.forms import RetentionForm
from sleepingqueens.accounts.access import admin_required


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy/notice.html", {"months": retention.months_kept()})


@admin_required
def set_retention(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = RetentionForm(data, initial={"months": retention.months_kept()})
    context: dict[str, object] = {"form": form}
    if form.is_valid():
        months = form.cleaned_data["months"]
        cutoff = retention.cutoff_for(months)
        doomed = Attempt.objects.filter(at__lt=cutoff).count()
        if not doomed or request.POST.get("confirmed") == str(months):
            retention.keep_for(months)
            messages.success(request, _("Saved. Anything older is deleted within the hour."))
            return redirect("retention")
        context |= {"doomed": doomed, "cutoff": cutoff, "months": months}
    return render(request, "privacy/retention.html", context)
