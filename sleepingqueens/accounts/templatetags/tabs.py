from typing import Any

from django import template
from django.template import Context
from django.urls import reverse

from sleepingqueens.web import tabs

register = template.Library()


@register.inclusion_tag("accounts/tabs.html", takes_context=True)
def page_tabs(context: Context) -> dict[str, Any]:
    route, school = context["request"].resolver_match.url_name, context["school"]
    current = next(tab for tab in tabs.SCHOOL if tab.holds(route))
    return {
        "name": school.name,
        "tabs": [
            (t, reverse(t.pages[0].route, args=[school.pk]), t is current) for t in tabs.SCHOOL
        ],
        "pages": [(p, reverse(p.route, args=[school.pk]), p.holds(route)) for p in current.pages],
    }
