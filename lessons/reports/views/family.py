from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lessons.reports.weekly import digests_at_home
from sleepingqueens.accounts.access import adult_of, adult_required


@adult_required
def dashboard(request: HttpRequest) -> HttpResponse:
    return render(request, "reports/family.html", {"digests": digests_at_home(adult_of(request))})
