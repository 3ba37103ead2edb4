import pytest
from django.urls import reverse

from sleepingqueens.languages import names
from tests.cast import adult_client


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_sentence_that_ends_in_an_initial_has_one_full_stop(parent, child, language):
    parent.language, child.display_name = language, "Mo R."
    parent.save()
    child.save()
    page = adult_client(parent).get(reverse("strike", args=[child.pk])).text
    assert "Mo R. " in page
    assert "Mo R.." not in page


@pytest.mark.parametrize("name", ["Mo Ree.", "Zoë Å.", "ليلى ح."])
def test_so_has_one_in_a_stream(name):
    assert names.tidied(f"<p>A good try from {name}.</p>") == f"<p>A good try from {name}</p>"


@pytest.mark.parametrize(
    "html", ["Hmm...", "and then..", '<input value="Mo R..">', "<textarea>Mo R..</textarea>"]
)
def test_other_dots_and_what_a_form_sends_back_are_kept(html):
    assert names.tidied(html) == html
