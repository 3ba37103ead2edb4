"""A right-to-left name keeps its own order, and moves nothing that is beside it."""

from django.urls import reverse
from playwright.sync_api import expect

from games.tables.new_game import child_seat
from tests.browser.helpers import share_session
from tests.browser.playing import sit_down
from tests.cast import adult_client
from tests.factories import ChildFactory
from tests.games.tables.staging import staged

LAYLA = "ليلى ح."
# The given pieces of an element's text, in the order in which they stand from left to right.
ORDER = """(element, pieces) => {
  const text = element.firstChild;
  const left = (piece) => {
    const range = new Range();
    range.setStart(text, text.data.indexOf(piece));
    range.setEnd(text, text.data.indexOf(piece) + piece.length);
    return range.getBoundingClientRect().left;
  };
  return pieces.sort((a, b) => left(a) - left(b));
}"""


def test_at_a_table_and_in_what_is_pushed_to_it(new_context, server, child):
    layla = ChildFactory(display_name=LAYLA)
    game = staged("0: 2 3 5\n1: 4\npile: 9 9 9", [child_seat(layla), child_seat(child)])
    page = sit_down(new_context(), server, game, child).page
    prompt = page.locator("#prompt p")
    assert prompt.evaluate(ORDER, ["ليلى", ".", "thinking"]) == [".", "ليلى", "thinking"]

    mover = sit_down(new_context(), server, game, layla)
    mover.build(2, "add", 3, "=", 5)
    mover.press("#check")

    expect(page.locator("#log")).to_contain_text("says")
    page.click("[data-opens=log-dialog]")
    line = page.locator("#log p", has_text="says")
    assert line.evaluate(ORDER, ["ليلى", ".", "says", "5"]) == [".", "ليلى", "says", "5"]


def test_on_a_sign_in_card_but_not_in_a_field(page, server, teacher, classroom):
    layla = ChildFactory(display_name=LAYLA)
    classroom.children.add(layla)
    share_session(adult_client(teacher), page.context, server)

    page.goto(reverse("class_cards", args=[classroom.pk]))
    name = page.locator(".sign-in-card h2", has_text="ليلى")
    assert name.evaluate(ORDER, ["ليلى", "ح", "."]) == [".", "ح", "ليلى"]

    page.goto(reverse("pupil", args=[classroom.pk, layla.pk]))
    expect(page.locator("[name=display_name]")).to_have_value(LAYLA)
