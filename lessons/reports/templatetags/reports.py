"""Links from a figure to the attempts behind it, bars, and names for the maths."""

import html
import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache, lru_cache
from urllib.parse import quote, quote_plus

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily
from lessons.maths.mistakes import from_stored
from lessons.practice import wording
from lessons.reports.charts import stacked
from lessons.reports.findings import Need
from lessons.reports.grids import Square
from lessons.reports.heat_map import Cell, HeatMap
from lessons.reports.knowledge import Pupil
from lessons.reports.weak_facts import still_to_learn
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
    before, bracket, rest = signs.shown(marked_text).partition("[")
    if not bracket:
        return before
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
    query = "&".join([_pair(name, value) for name, value in merged.items() if value])
    return f"{path}?{query}" if query else path


def _pair(name: str, value: object) -> str:
    if isinstance(value, (list, tuple)):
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


# A class page has hundreds of the links below, and `format_html` or a template's loop would take
# most of its time. Every address and word is escaped here; the rest is numbers and our own markup.


def _history(context: Context, child: Child, query: Mapping[str, object] | None = None) -> str:
    return html.escape(child_url(context, "child_history", child, query or {}))


@register.simple_tag(takes_context=True)
def pupil_link(context: Context, child: Child) -> SafeString:
    address = html.escape(child_url(context, "child_report", child))
    name = conditional_escape(child.display_name)
    return SafeString(
        f'<a class="pupil" href="{address}">{avatar(child.avatar)}<bdi>{name}</bdi></a>'
    )


@register.simple_tag(takes_context=True)
def fact_links(
    context: Context, child: Child, facts: Iterable[Fact], pools: Iterable[FactFamily]
) -> SafeString:
    """To the child's attempts at each fact, and at each pooled family."""
    path, _mark, seen_from = _history(context, child).partition("?")
    rest = seen_from and f"&amp;{seen_from}"
    singly = "".join(
        f'<a class="fact" href="{path}?fact={_quoted(fact.key)}{rest}">'
        f'<span class="maths">{signs.shown(fact.text)}</span></a>'
        for fact in facts
    )
    pooled = "".join(
        f'<a class="figure" href="{path}?family={_quoted(pool.key)}{rest}">'
        f"{html.escape(wording.family_name(pool))}</a>"
        for pool in pools
    )
    return SafeString(f'<span class="facts">{singly} {pooled}</span>')


@register.simple_tag(takes_context=True)
def heat_rows(context: Context, heat: HeatMap, query: Mapping[str, object]) -> SafeString:
    """A row for each pupil. `query` selects the attempts behind their minutes."""
    too_early = format_html("<small>{}</small>", gettext("Too early"))
    not_yet = format_html("<small>{}</small>", gettext("Not yet"))

    @cache
    def day_name(day: date) -> str:
        return html.escape(format_date(day, "j M"))

    def figure(address: str, text: object) -> str:
        return f'<a class="figure" href="{address}">{text}</a>'

    drawn = []
    for row in heat.rows:
        history, standing, last = _history(context, row.child), row.standing, row.last_practised
        known = f"{standing.known}/{standing.total}" if standing.is_judged else too_early
        drawn.append(
            f'<tr><th scope="row">{pupil_link(context, row.child)}</th>'
            f'<td class="words">{html.escape(row.short_level)}</td>'
            f"<td>{figure(f'{history}&amp;operation={heat.operation}', known)}</td>"
            f"{heat_cells(row.cells, SafeString(history))}"
            f"<td>{figure(_history(context, row.child, query), row.minutes)}</td>"
            f"<td>{figure(history, day_name(last)) if last else not_yet}</td></tr>"
        )
    return SafeString("\n".join(drawn))


@register.simple_tag(takes_context=True)
def need_lines(context: Context, needs: Iterable[Need]) -> SafeString:
    """Each pupil, with their three weakest facts and one family."""
    lines = (
        f"<li>{pupil_link(context, need.child)} "
        f"{fact_links(context, need.child, need.facts[:3], need.pools[:1])}</li>"
        for need in needs
    )
    return SafeString("\n".join(lines))


@register.simple_tag
def hidden_inputs(name: str, items: Iterable[object], attribute: str) -> SafeString:
    """One for each item, with that attribute as its value."""
    start = f'<input type="hidden" name="{html.escape(name)}"'
    values = (html.escape(str(getattr(each, attribute))) for each in items)
    return SafeString("".join(f'{start} value="{value}">' for value in values))


@register.simple_tag
def heat_cells(cells: Iterable[Cell], history: str) -> SafeString:
    """A class has hundreds of these and few different ones, so each is drawn once."""
    drawn = "".join(map(_heat_cell, cells))
    return SafeString(drawn.replace("{history}", conditional_escape(history)))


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
    names = [f"<bdi>{html.escape(each.display_name)}</bdi>" for each in children]
    return SafeString(", ".join(names))


def worksheet_url(
    facts: Iterable[Fact], families: Iterable[FactFamily] = (), speaks: str = ""
) -> str:
    """The address names no class or child, so it carries their signs and language."""
    keys = {"fact": [fact.key for fact in facts], "family": [each.key for each in families]}
    return _address(reverse("worksheet"), [keys, {"signs": signs.active(), "speaks": speaks}])


@register.simple_tag(takes_context=True, name="worksheet_url")
def worksheet_for(
    context: Context, facts: Iterable[Fact], families: Iterable[FactFamily] = ()
) -> str:
    child, classroom = context.get("child"), context.get("classroom")
    speaks = child.speaks if child else classroom.language if classroom else ""
    return worksheet_url(facts, families, speaks)


@register.simple_tag
def own_worksheet_url(pupil: Pupil) -> str:
    return worksheet_url(*still_to_learn(pupil), pupil.child.speaks)


@register.simple_tag
def bar(counts: dict[str, int]) -> SafeString:
    """Keys are CSS classes. The words beside a bar carry its numbers."""
    parts = "".join(
        f'<rect class="{html.escape(it.kind)}" x="{it.x}" y="-5" width="{it.width}" height="20"/>'
        for it in stacked(counts)
    )
    return SafeString(
        '<svg class="bar" viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">'
        f"{parts}</svg>"
    )


@register.simple_tag
def share_bar(part: int, whole: int) -> SafeString:
    return bar({"share": part, "rest": whole - part})
