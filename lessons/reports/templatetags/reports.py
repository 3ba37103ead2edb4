"""Links from a figure to the attempts behind it, bars, and names for the maths."""

from collections.abc import Iterable, Mapping
from urllib.parse import urlencode

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from lessons.maths.facts import Fact
from lessons.maths.families import Family
from lessons.maths.mistakes import from_stored
from lessons.practice import wording
from lessons.reports.charts import stacked
from sleepingqueens.accounts.models import Child

register = template.Library()
register.filter(wording.family_name)
register.filter(wording.level_name)
register.filter(wording.mistake_name)
register.filter(wording.operation_name)
register.filter(wording.plan_summary)
register.filter("mistakes", from_stored)


@register.filter
def seconds(milliseconds: int) -> float:
    return milliseconds / 1000


def _address(path: str, queries: Iterable[Mapping[str, object]]) -> str:
    """Later queries win, and empty values are left out."""
    merged = {name: value for query in queries for name, value in query.items()}
    query = urlencode({name: value for name, value in merged.items() if value}, doseq=True)
    return f"{path}?{query}" if query else path


@register.simple_tag(takes_context=True)
def child_url(
    context: Context, route: str, child: Child, *queries: Mapping[str, object], **more: object
) -> str:
    """Keeps to the class being looked at, and so to its time zone and plan."""
    classroom = context.get("classroom")
    seen_from = {"class": classroom and classroom.pk, "group": ""}
    return _address(reverse(route, args=[child.pk]), [*filter(None, queries), more, seen_from])


@register.simple_tag(takes_context=True)
def class_url(context: Context, route: str, *queries: Mapping[str, object], **more: object) -> str:
    return _address(reverse(route, args=[context["classroom"].pk]), [*filter(None, queries), more])


@register.simple_tag
def worksheet_url(facts: Iterable[Fact], families: Iterable[Family] = ()) -> str:
    keys = {"fact": [fact.key for fact in facts], "family": [each.key for each in families]}
    return _address(reverse("worksheet"), [keys])


@register.simple_tag
def bar(counts: dict[str, int]) -> SafeString:
    """Keys are CSS classes. The words beside a bar carry its numbers."""
    return format_html(
        '<svg class="bar" viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">'
        "{}</svg>",
        format_html_join(
            "",
            '<rect class="{}" x="{}" y="-5" width="{}" height="20"/>',
            ((each.kind, each.x, each.width) for each in stacked(counts)),
        ),
    )


@register.simple_tag
def share_bar(part: int, whole: int) -> SafeString:
    return bar({"share": part, "rest": whole - part})
