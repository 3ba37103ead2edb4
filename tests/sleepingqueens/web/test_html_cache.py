from dataclasses import dataclass
from typing import NamedTuple

import pytest
from django.utils import translation
from django.utils.translation import gettext

from sleepingqueens.accounts.models import Child
from sleepingqueens.web.html_cache import fragment, remembered


def test_a_result_is_made_once_for_each_language_and_arguments():
    made = []

    @remembered(8)
    def greeting(name):
        made.append(name)
        return f"{gettext('Yes!')} {name}"

    def said(language, name):
        with translation.override(language):
            return greeting(name)

    assert [said(*each) for each in [("en", "Ada"), ("es", "Ada"), ("en", "Ben")] * 2] == [
        "Yes! Ada",
        "¡Sí! Ada",
        "Yes! Ben",
    ] * 2
    assert made == ["Ada", "Ada", "Ben"]


class Tile(NamedTuple):
    child: object


@dataclass(frozen=True)
class Framed:
    child: object


@pytest.mark.parametrize("wrap", [lambda child: child, Tile, lambda child: (Framed(child),)])
def test_what_can_change_is_refused_as_a_key_however_deep_it_lies(wrap):
    assert fragment("games/log_heading.html", shown=wrap("Ada"))
    with pytest.raises(TypeError, match="A Child can change"):
        fragment("games/log_heading.html", shown=wrap(Child(display_name="Ada")))
