from datetime import datetime

import pytest

from lessons.history.views import PAGE_SIZE
from lessons.models import Outcome
from tests.cast import adult_client
from tests.factories import AttemptFactory


@pytest.fixture
def read(parent, child):
    client = adult_client(parent)

    def get(headers=None, **query):
        return client.get(f"/children/{child.pk}/history/", query, headers=headers)

    return get


def texts(response):
    return [attempt.text for attempt in response.context["attempts"]]


def test_attempts_show_as_built_and_newest_first(read, child, sibling):
    AttemptFactory(child=child, text="9 = 3 + 5", outcome=Outcome.WRONG)
    AttemptFactory(child=child, text="8 = 5 + 3")
    AttemptFactory(child=sibling, text="1 + 1 = 2")
    page = read()
    assert texts(page) == ["8 = 5 + 3", "9 = 3 + 5"]
    assert page.text.index("#check") < page.text.index("9 = 3 + 5") < page.text.rindex("Not yet")


def test_an_operation_finds_mixed_equations_that_use_its_sign(read, child):
    AttemptFactory(child=child, text="2 × 3 = 6", operation="mul")
    AttemptFactory(child=child, text="2 × 3 + 1 = 7", operation="mixed")
    AttemptFactory(child=child, text="8 − 3 + 1 = 6", operation="mixed")
    AttemptFactory(child=child, text="5 = 6", operation="")
    assert texts(read(operation="mul")) == ["2 × 3 + 1 = 7", "2 × 3 = 6"]
    assert texts(read(operation="sub")) == ["8 − 3 + 1 = 6"]
    assert len(texts(read())) == 4


def test_a_day_is_the_familys_day_even_when_the_clocks_change(read, parent, child):
    parent.families.update(time_zone="America/Los_Angeles")
    moments = {
        "day before": "2025-11-02T06:59Z",
        "first minute": "2025-11-02T07:00Z",
        "last minute": "2025-11-03T07:59Z",
        "day after": "2025-11-03T08:00Z",
    }
    for text, moment in moments.items():
        AttemptFactory(child=child, text=text, at=datetime.fromisoformat(moment))
    page = read(since="2025-11-02", until="2025-11-02")
    assert texts(page) == ["last minute", "first minute"]
    assert ">23:59<" in page.text
    assert page.text.count("November 2025") == page.text.count("Sunday 2 November 2025") == 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"since": "yesterday"}, "not a date"),
        ({"until": "2025-02-30"}, "not a date"),
        ({"until": "9999-12-31"}, "not a date"),
        ({"since": "0001-01-01"}, "not a date"),
        ({"since": "2025-03-02", "until": "2025-03-01"}, "first date is after the last"),
        ({"operation": "pow"}, "Choose an operation"),
        ({"fact": "7 ÷ 0"}, "Write a fact like"),
        ({"family": "mul:99"}, "Choose one from the list"),
        ({"search": "\0"}, "Null characters"),
    ],
)
def test_a_bad_filter_gets_a_message(read, query, message):
    assert message in read(**query).text
    assert message in read({"HX-Request": "true"}, **query).text


def test_pages_keep_the_filter_and_cost_a_fixed_number_of_queries(
    read, child, django_assert_max_num_queries
):
    AttemptFactory.create_batch(PAGE_SIZE + 1, child=child)
    with django_assert_max_num_queries(10):
        assert "?operation=add&amp;page=2" in read(operation="add").text
    assert [len(texts(read(page=page))) for page in (2, 99, "x")] == [1, 1, PAGE_SIZE]


def test_an_empty_page_says_what_to_do_next(read):
    assert "Hand over to play" in read().text
    assert "Show everything" in read(operation="div").text


def test_htmx_gets_a_fragment_unless_it_is_going_back(read):
    assert "<html" not in read({"HX-Request": "true"}).text
    assert "<html" in read({"HX-Request": "true", "HX-History-Restore-Request": "true"}).text


def test_only_the_childs_own_adults_may_read_it(
    teacher, classroom, other_parent, other_teacher, child
):
    path = f"/children/{child.pk}/history/"
    adults = (teacher, other_parent, other_teacher)
    assert [adult_client(adult).get(path).status_code for adult in adults] == [200, 404, 404]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"fact": "8 × 7"}, ["8 × 7 = 56", "7 × 8 = 48"]),
        ({"family": "mul:7"}, ["7 × 3 = 21", "8 × 7 = 56", "7 × 8 = 48"]),
        ({"family": "add:teens"}, ["17 + 1 = 18"]),
        ({"mistake": "neighbour"}, ["7 × 8 = 48"]),
        ({"source": "asked"}, ["8 × 7 = 56", "7 × 8 = 48"]),
        ({"source": "built", "first": "on"}, ["17 + 1 = 18"]),
        ({"outcome": "passed_over"}, ["7 × 3 = 21"]),
        ({"fact": "7x8", "first": "on"}, ["7 × 8 = 48"]),
        ({"search": "7x8"}, ["8 × 7 = 56", "7 × 8 = 48"]),
        ({"search": "8"}, ["8 × 7 = 56", "7 × 8 = 48"]),
        ({"search": "%"}, []),
    ],
)
def test_each_filter_finds_its_attempts(read, child, query, found):
    asked = {"child": child, "fact": "7x8", "source": "turn"}
    AttemptFactory(**asked, text="7 × 8 = 48", outcome="wrong", mistake="neighbour,off_by_one")
    AttemptFactory(**asked, text="8 × 7 = 56", try_number=2)
    AttemptFactory(child=child, fact="3x7", text="7 × 3 = 21", outcome="passed_over")
    AttemptFactory(child=child, fact="1+17", text="17 + 1 = 18")
    assert texts(read(**query)) == found


def test_an_attempt_links_to_its_replay(read, child):
    AttemptFactory(child=child, activity__replay_url="/replays/7/")
    AttemptFactory(child=child)
    assert read().text.count('href="/replays/7/"') == read().text.count(">Replay<") == 1


def test_a_classs_history_holds_its_pupils_alone(teacher, classroom, child, sibling):
    AttemptFactory(child=child, text="1 + 1 = 2")
    AttemptFactory(child=sibling)
    assert texts(adult_client(teacher).get(f"/classes/{classroom.pk}/history/")) == ["1 + 1 = 2"]


def test_a_list_of_choices_keeps_what_was_chosen(read):
    page = read(outcome="wrong").text

    assert '<select name="outcome" id="id_outcome"><option value="">Any</option>' in page
    assert '<option value="wrong" selected>Not yet right</option>' in page
    assert '<option value="right">' in page
