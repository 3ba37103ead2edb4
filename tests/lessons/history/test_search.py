import pytest
from django.urls import reverse

from tests.cast import adult_client
from tests.factories import AttemptFactory, ChildFactory

GIVEN = {
    "Máx H.": ["3 × 7 = 21", "7 − 3 = 4"],
    "Leo X.": ["7 × 3 = 20", "17 × 3 = 51"],
    "Mo R. 2": ["3 − 7 = 4", "9 = 5 + 4"],
}


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("7x3", ["3 × 7 = 21", "7 × 3 = 20"]),
        ("7 X 3 = 21", ["3 × 7 = 21"]),
        ("4+5", ["9 = 5 + 4"]),
        ("7-3", ["7 − 3 = 4"]),
        ("max", GIVEN["Máx H."]),
        ("Max Hale", GIVEN["Máx H."]),
        ("Max 7x3", ["3 × 7 = 21"]),
        ("leo x", GIVEN["Leo X."]),
        ("Mo R. 2", GIVEN["Mo R. 2"]),
        ("Max Young", []),
        ("Hattie", []),
    ],
)
def test_a_search_finds_maths_either_way_round_and_pupils(teacher, classroom, search, found):
    AttemptFactory(child=ChildFactory(display_name="Max Z."), text="3 × 7 = 22")
    for name, texts in GIVEN.items():
        classroom.children.add(pupil := ChildFactory(display_name=name))
        for text in texts:
            AttemptFactory(child=pupil, text=text)
    url = reverse("class_history", args=[classroom.pk])
    page = adult_client(teacher).get(url, {"search": search})
    assert sorted(attempt.text for attempt in page.context["attempts"]) == sorted(found)
