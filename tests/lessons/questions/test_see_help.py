"""What is drawn and written, as opposed to the numbers behind it."""

import re
from html import unescape
from xml.etree import ElementTree

import pytest

from lessons.maths.facts import Fact
from lessons.maths.hints import hint_for
from lessons.maths.operations import Operation
from lessons.maths.pictures import Array, Groups, Line, Tone
from lessons.maths.puzzles import Form, Puzzle, forms_of
from lessons.questions import wording
from lessons.questions.fact_pictures import THINGS, draw, draw_objects
from lessons.questions.models import Help, Question
from lessons.questions.rendering import help_html, question_html
from tests.lessons.maths.test_hints import built_from_cards, every_fact, every_puzzle


def count(svg, css):
    return svg.count(f'class="{css}"')


def numbers_told(html):
    """Every number in the text, the labels and the spoken words, but not on the keys."""
    html = re.sub(r'data-key="\d"[^>]*>\d', ">", html)
    labels = re.findall(r'(?:aria-label|data-say|title|alt)="([^"]*)"', html)
    words = unescape(" ".join([*labels, re.sub(r"<[^>]*>", " ", html)]))
    return {int(number) for number in re.findall(r"\d+", words)}


@pytest.mark.parametrize("operation", Operation)
def test_every_picture_draws_as_many_things_as_it_should(operation):
    for picture in {hint_for(puzzle).picture for puzzle in every_puzzle(operation)}:
        svg = draw(picture, reveal=True)
        if isinstance(picture, Line):
            labels = re.findall(r">([^<]+)</text>", svg)
            assert [int(each) for each in labels if each.isdecimal()] == list(picture.stops)
            assert [int(each[1:]) for each in labels if not each.isdecimal()] == list(picture.sizes)
            assert count(svg, "jump") == len(picture.stops) - 1
            continue
        size = picture.size if isinstance(picture, Array | Groups) else 1
        for tone in Tone:
            drawn = count(svg, f"counter {tone}") + count(svg, f"cube {tone}")
            drawn += 10 * count(svg, f"rod {tone}")
            assert drawn == size * sum(n for n, each in picture.parts if each is tone), picture


def test_things_to_take_away_are_crossed_out():
    svg = draw_objects(Fact.from_key("9-4"), (9, 4), "gem")
    assert (count(svg, "thing gem"), count(svg, "thing gem gone"), count(svg, "cross")) == (5, 4, 4)


@pytest.mark.parametrize("operation", Operation)
def test_the_answer_is_not_in_the_page_until_it_is_worked_out(operation):
    """Hints for small answers pass through such numbers on the way, so those are left out."""
    facts = every_fact(operation)
    for fact in facts[:: max(1, len(facts) // 100)]:
        for form in {Form.PLAIN, Form.MISSING} & {*forms_of(fact)}:
            question = Question(pk=1, fact=fact.key, form=form)
            answer = question.puzzle.answer
            if answer in numbers_told(question.puzzle.written("")):
                continue
            assert answer not in numbers_told(question_html(question, "/")), question
            question.help = Help.HINT
            # 72 ÷ 6 is worked through 2 × 6 = 12, which is its answer by chance.
            if answer > 10 and answer % 10 and (answer, max(fact.a, fact.result)) != (12, 72):
                assert answer not in numbers_told(question_html(question, "/")), question
            question.help = Help.WORKED
            assert f"<b>{answer}</b>" in question_html(question, "/"), question


@pytest.mark.parametrize("operation", Operation)
def test_any_equation_from_cards_has_help(operation):
    for puzzle in built_from_cards(operation):
        html = help_html(puzzle.fact)
        assert f"{puzzle.fact.text} = <b>{puzzle.answer}</b>" in html
        ElementTree.fromstring(draw(hint_for(puzzle).picture, reveal=True))


@pytest.mark.parametrize("thing", THINGS)
@pytest.mark.parametrize("key", ["3+9", "12-5", "4x6", "24/6"])
def test_a_story_tells_both_numbers_in_order(thing, key):
    puzzle = Puzzle(Fact.from_key(key))
    assert tuple(map(int, re.findall(r"\d+", wording.story(puzzle, thing)))) == puzzle.operands


def test_an_equation_to_mend_is_shown(ask):
    question = ask(style="mend")
    assert f"7 × 8 = {question.false_result}</s>" in question_html(question, "/")
