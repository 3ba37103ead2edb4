import re

import pytest
from django.urls import reverse

from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client
from tests.languages.settings import set_class
from tests.lessons.privacy.lives import answered


@pytest.mark.parametrize(
    ("signs", "operation", "column", "level"),
    [
        ("×÷", Operation.MUL, "×2", "× 2–4"),
        ("·÷", Operation.MUL, "2 times table", "By 2–4"),
        ("·÷", Operation.DIV, "÷2", "÷ 2–4"),
        ("·:", Operation.DIV, "Dividing by 2", "By 2–4"),
    ],
)
def test_a_dot_or_a_colon_never_starts_a_heading(
    teacher, classroom, child, signs, operation, column, level
):
    set_plan(child, Plan((Level(operation, tables=(2, 3, 4)),)), classroom)
    answered(child, "2x3")
    set_class(classroom, signs=signs)
    for route in ("class_report", "class_sheet"):
        url = reverse(route, args=[classroom.pk], query={"operation": operation.value})
        page = adult_client(teacher).get(url).text
        assert f">{column}<" in page
        assert level in page
        assert not re.search(r">\s*[·:] ?\d", page)
