from django.utils import translation
from django.utils.translation import gettext

from sleepingqueens.remembering import remembered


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
