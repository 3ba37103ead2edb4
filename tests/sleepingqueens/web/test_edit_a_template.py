import pytest
from django.template import engines

from sleepingqueens.web.html_cache import fragment


@pytest.fixture
def edit(settings, tmp_path):
    """Saves a template, and has Django read it again as its development server would."""
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [tmp_path]}]

    def save(suffix, source):
        name = f"{tmp_path.name}.{suffix}"
        (tmp_path / name).write_text(source)
        for loader in engines["django"].engine.template_loaders:
            loader.reset()
        return name

    return save


@pytest.mark.parametrize(("debug", "shown"), [(False, "before"), (True, "after")])
def test_an_edit_shows_at_once_only_in_development(settings, edit, debug, shown):
    settings.DEBUG = debug
    assert fragment(edit("html", "before")) == "before"
    assert fragment(edit("html", "after")) == shown


def test_a_page_loses_its_layout_but_a_value_and_plain_text_keep_theirs(edit):
    source = '<p\n  id="a"\n>\n  {{ words }}\n</p>'
    assert fragment(edit("html", source), words="a\n  b") == '<p id="a"> a\n  b </p>'
    assert fragment(edit("txt", "a\n  b")) == "a\n  b"
