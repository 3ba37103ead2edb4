"""Pictures from the SVG sprites in static/art."""

from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=1024)
def art(sprite: str, name: str, css: str = "") -> SafeString:
    """A picture that screen readers pass over: the words beside it carry the meaning."""
    return format_html(
        '<svg class="art {}" aria-hidden="true"><use href="{}#{}"/></svg>',
        css,
        static(f"art/{sprite}.svg"),
        name,
    )


@register.simple_tag
def icon(name: str) -> SafeString:
    return art("icons", name, "icon")


@register.simple_tag
def avatar(name: str) -> SafeString:
    return art("avatars", name, "avatar")
