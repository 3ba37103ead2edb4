import json
from functools import cache

from django import template
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from sleepingqueens.languages import names, signs

register = template.Library()


# For our own maths only: `{{ fact.text|maths }}`.
register.filter("maths", signs.shown, is_safe=True)
register.filter("with_one_stop", names.with_one_stop, is_safe=True)


@register.filter
def or_current(language: str) -> str:
    return language or translation.get_language()


@register.simple_tag
def spoken_signs() -> str:
    return _spoken(signs.active())


@cache
def _spoken(setting: str) -> str:
    """The word for each sign in every language, since one table can speak several."""
    times, divide = tuple(setting)
    words = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words[language] = {
                "+": _("plus"),
                "−": _("minus"),
                times: _("times"),
                divide: _("divided by"),
                "=": _("equals"),
                "≠": _("does not equal"),
                "▢": _("what"),
            }
    return json.dumps(words, ensure_ascii=False)


@register.simple_tag
def other_languages() -> list[tuple[str, str]]:
    return [each for each in settings.LANGUAGES if each[0] != translation.get_language()]
