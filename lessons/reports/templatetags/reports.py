"""Links from a figure to the attempts behind it, bars, and names for the maths."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import quote, quote_plus

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import conditional_escape, escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from lessons.maths.facts import Fact
from lessons.maths.families import Family
from lessons.maths.mistakes import from_stored
from lessons.practice import wording
from lessons.reports.charts import stacked
from lessons.reports.focusing import still_to_learn
from lessons.reports.grids import Square
from lessons.reports.heat_map import Cell
from lessons.reports.knowledge import Pupil
from sleepingqueens.accounts.models import Child
from sleepingqueens.languages import signs
from sleepingqueens.templatetags.art import avatar

# A page repeats a few dates and facts in hundreds of links.
_quoted = lru_cache(maxsize=1024)(quote_plus)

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


@register.filter
def typed_boxed(marked_text: str) -> str:
    """Draws the brackets round a missing number as the box that the child typed it in."""
    before, bracket, rest = marked_text.partition("[")
    if not bracket:
        return marked_text
    typed, _bracket, after = rest.partition("]")
    hint = gettext("The missing number that the child typed")
    return format_html('{}<mark class="typed" title="{}">{}</mark>{}', before, hint, typed, after)


@register.filter
def name_parts(display_name: str) -> tuple[str, ...]:
    """The first name, and the end that tells classmates apart."""
    found = re.fullmatch(r"(.+?) (\S+(?: \d+)?)", display_name)
    return found.groups() if found else (display_name,)


@lru_cache(maxsize=4096)
def _path(route: str, key: object) -> str:
    return reverse(route, args=[key])


def _address(path: str, queries: Iterable[Mapping[str, object]]) -> str:
    """Later queries win, and empty values are left out."""
    merged = {name: value for query in queries for name, value in query.items()}
    query = "&".join(_pair(name, value) for name, value in merged.items() if value)
    return f"{path}?{query}" if query else path


def _pair(name: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return "&".join(_pair(name, each) for each in value)
    return f"{name}={_quoted(str(value))}"


@register.simple_tag(takes_context=True)
def child_url(
    context: Context, route: str, child: Child, *queries: Mapping[str, object], **more: object
) -> str:
    """Keeps to the class being looked at, and so to its time zone and plan."""
    classroom = context.get("classroom")
    seen_from = {"class": classroom and classroom.pk, "group": ""}
    return _address(_path(route, child.pk), [*filter(None, queries), more, seen_from])


@register.simple_tag(takes_context=True)
def class_url(context: Context, route: str, *queries: Mapping[str, object], **more: object) -> str:
    return _address(_path(route, context["classroom"].pk), [*filter(None, queries), more])


@register.simple_tag(takes_context=True)
def pupil_link(context: Context, child: Child) -> SafeString:
    return format_html(
        '<a class="pupil" href="{}">{}<bdi>{}</bdi></a>',
        child_url(context, "child_report", child),
        avatar(child.avatar),
        child.display_name,
    )


@register.simple_tag
def heat_cells(cells: Iterable[Cell], history: str) -> SafeString:
    """A class has hundreds of these and few different ones, so each is drawn once."""
    start = conditional_escape(history)
    return SafeString("".join(_heat_cell(cell).replace("{history}", start) for cell in cells))


@lru_cache(maxsize=4096)
def _heat_cell(cell: Cell) -> str:
    return format_html(
        '<td><a class="mark {}" href="{{history}}&amp;family={}">{}'
        '<span class="visually-hidden"> {}</span></a></td>',
        *(cell.css, cell.family, cell.text, cell.meaning),
    )


@register.simple_tag
def grid_squares(squares: Iterable[Square | None], history: str) -> SafeString:
    """With no `history` to link to, as on paper, they are only marks."""
    start = conditional_escape(history)
    drawn = (_grid_square(each, bool(history)).replace("{history}", start) for each in squares)
    return SafeString("".join(drawn))


@lru_cache(maxsize=4096)
def _grid_square(square: Square | None, linked: bool) -> str:
    if square is None:
        return "<td></td>"
    if not linked:
        mark = '<td><span class="mark {}" role="img" aria-label="{}"></span></td>'
        return format_html(mark, square.mark, square.label)
    return format_html(
        '<td><a class="mark {0}" href="{{history}}&amp;fact={1}" aria-label="{2}" title="{2}">'
        "{3}</a></td>",
        *(square.mark, quote(square.key), square.label, square.whole),
    )


@register.filter
def listed(children: Iterable[Child]) -> SafeString:
    return SafeString(", ".join(f"<bdi>{escape(each.display_name)}</bdi>" for each in children))


def worksheet_url(facts: Iterable[Fact], families: Iterable[Family] = (), speaks: str = "") -> str:
    """The address names no class or child, so it carries their signs and language."""
    keys = {"fact": [fact.key for fact in facts], "family": [each.key for each in families]}
    return _address(reverse("worksheet"), [keys, {"signs": signs.activated(), "speaks": speaks}])


@register.simple_tag(takes_context=True, name="worksheet_url")
def worksheet_for(context: Context, facts: Iterable[Fact], families: Iterable[Family] = ()) -> str:
    child, classroom = context.get("child"), context.get("classroom")
    speaks = child.speaks if child else classroom.language if classroom else ""
    return worksheet_url(facts, families, speaks)


@register.simple_tag
def own_worksheet_url(pupil: Pupil) -> str:
    return worksheet_url(*still_to_learn(pupil), pupil.child.speaks)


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
