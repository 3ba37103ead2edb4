import re
from itertools import product

import pytest
from playwright.sync_api import expect

from benchmarks.simulated_class import simulate_class
from tests.browser.helpers import assert_accessible, share_session
from tests.cast import adult_client
from tests.factories import ChildFactory

PHONE = {"width": 390, "height": 800}


@pytest.fixture
def visit(page, server):
    def visit(classroom, address):
        share_session(adult_client(classroom.teachers.get()), page.context, server)
        page.goto(address)

    return visit


def test_a_teacher_goes_from_the_class_to_a_plan_and_the_attempts(page, visit):
    classroom = simulate_class(2400, pupils=4, school_days=15)
    visit(classroom, f"/classes/{classroom.pk}/report/")
    page.locator("#hardest").get_by_role("button", name="Practise these").click()
    expect(page.get_by_role("status").first).to_contain_text("will be asked these more often")
    page.get_by_role("link", name="Known", exact=True).click()
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Known")
    page.locator(".filter-box summary").click()
    assert_accessible(page)

    page.locator(".heat .pupil").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("progress")
    page.locator("#trends summary").click()
    assert_accessible(page)
    page.locator(".fact-grid .known").first.click()
    expect(page.locator(".attempt.right").first).to_be_visible()


def test_the_dashboards_fit_a_phone(page, visit):
    classroom = simulate_class(1200, pupils=3, school_days=10)
    child = classroom.children.order_by("created_at").last()
    page.set_viewport_size(PHONE)
    for address in (
        f"/classes/{classroom.pk}/report/",
        f"/children/{child.pk}/report/",
        "/family/report/",
    ):
        visit(classroom, address)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        assert_accessible(page)
    for width in (PHONE["width"], 768, 1024):
        page.set_viewport_size(PHONE | {"width": width})
        page.goto(f"/children/{child.pk}/report/?show=mul")
        boxes = page.locator(".fact-grid a").evaluate_all(
            "squares => squares.map((each) => [each.offsetWidth, each.offsetHeight])"
        )
        assert min(map(min, boxes)) >= 44


def test_each_printout_keeps_to_its_pages_on_a4_and_letter(page, visit):
    classroom = simulate_class(3000, school_days=12)
    # This one has all four operations, with tables up to 12.
    child = classroom.children.order_by("created_at")[2]
    classroom.children.update(display_name="W" * 40)
    printouts = {
        f"/classes/{classroom.pk}/report/print/?map=sub": 1,
        f"/children/{child.pk}/report/print/": 1,
        f"/children/{child.pk}/certificate/": 1,
        "/worksheet/?fact=144/12&fact=7x8": 2,
    }
    for language, (address, pages) in product(("en", "es"), printouts.items()):
        classroom.teachers.update(language=language)
        visit(classroom, address)
        expect(page.locator(".sheet")).to_have_count(pages)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, address
        assert_accessible(page)


def test_the_printed_class_page_cuts_nothing_that_tells_names_apart(page, visit, classroom):
    names = ["Christopher Robinson.", "Christopher Robertson. 2"]
    classroom.children.set(ChildFactory(display_name=name) for name in names)
    visit(classroom, f"/classes/{classroom.pk}/report/print/")
    cells = page.locator("tbody .name")
    expect(cells).to_have_text(sorted(names))
    cut = """cells => cells.flatMap(cell => [cell, ...cell.querySelectorAll("*")])
        .filter(each => each.scrollWidth > each.clientWidth).length"""
    assert cells.evaluate_all(cut) == 0
