import pytest

from lessons.rosters.names import display_names, from_whole


def shown(text, **others):
    return display_names([from_whole(each) for each in text.split("/")], **others)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Mo Reed/Mo Patel/Dev Patel", "Mo R./Mo P./Dev P."),
        ("Mo Reed/Mo Reyes/Mo Ross", "Mo Ree./Mo Rey./Mo Ro."),
        ("Mo Reed/Mo Reed/Mo Reed", "Mo R./Mo R. 2/Mo R. 3"),
        ("Mo Ree/Mo Reed", "Mo Ree./Mo Reed."),
        ("Zoé Marsh/Zoe Moss", "Zoé Ma./Zoe Mo."),
        ("Mo/Mo/Mo Reed", "Mo/Mo 2/Mo R."),
        ("Lotte van der Meer/Mary Kate Moss", "Lotte V./Mary Kate M."),
        ("Dev Patel Jr./Reed, Mo T./MARTIN Léa/AJ Moss", "Dev P./Mo R./Léa M./AJ M."),
    ],
)
def test_a_name_shows_as_little_as_tells_classmates_apart(names, expected):
    assert shown(names) == expected.split("/")


def test_a_newcomer_gives_way_to_a_name_in_use():
    assert shown("Mo Ross/Dev P", taken=["Mo R.", "Dev P."]) == ["Mo Ro.", "Dev P. 2"]
