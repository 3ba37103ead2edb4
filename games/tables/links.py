"""A link to a table, opened where nobody is signed in yet."""

from functools import wraps

from django.http import Http404
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render

from sleepingqueens.accounts.access import P, View
from sleepingqueens.accounts.visitor import visitor_of
from sleepingqueens.web.htmx import HtmxRequest


def offers_sign_in(view: View[P]) -> View[P]:
    """In place of a 404. The answer is the same whether or not there is such a table."""

    @wraps(view)
    def offering(request: HtmxRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except Http404:
            visitor = visitor_of(request.session)
            if request.htmx or visitor.adult_id or visitor.playing_ids:
                raise
            if visitor.child_ids:
                return redirect("who")
            return render(request, "games/sign_in_first.html", status=404)

    return offering
