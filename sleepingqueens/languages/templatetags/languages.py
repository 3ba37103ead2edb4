import json
from functools import cache

from django import template
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from sleepingqueens.languages import own_words, signs

register = template.Library()


@register.filter
def as_typed(text: object) -> str:
    """For somebody's own words that come from no NameField."""
    return own_words.own_words(str(text))


@register.filter
def in_signs(text: str, setting: str) -> str:
    """For what no page carries, such as an email."""
    return signs.in_text(text, setting)


@register.filter
def or_current(language: str) -> str:
    return language or translation.get_language()


@register.simple_tag
@cache
def spoken_signs() -> str:
    """The word for each sign in every language, since one table can speak several."""
    words = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words[language] = {
                "+": _("plus"),
                "−": _("minus"),
                "×": _("times"),
                "÷": _("divided by"),
                "=": _("equals"),
                "≠": _("does not equal"),
                "▢": _("what"),
            }
    # Not escaped, so that the reader's own signs are swapped in here too.
    return json.dumps(words, ensure_ascii=False)


@register.simple_tag
def other_languages() -> list[tuple[str, str]]:
    return [each for each in settings.LANGUAGES if each[0] != translation.get_language()]
