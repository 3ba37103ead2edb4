import pytest

from lessons.decks.cards import Card
from lessons.decks.columns import in_order
from lessons.decks.rows import read_cards, rows_of_file
from lessons.rosters.limits import Unreadable
from tests.lessons.rosters.files import workbook

CARDS = [Card("River?", ("Nile", "Alps", "Gobi")), Card("2 + 1?", ("3", "1", "2"))]
BODY = "River?,Nile,Alps,Gobi\n2 + 1?,3,1,2"
HEADED = "Question,Right answer,Wrong,Wrong\n" + BODY
CELLS = [line.split(",") for line in HEADED.splitlines()]


def cards(data):
    rows, _left_out = in_order(rows_of_file(data.encode() if isinstance(data, str) else data, ""))
    reading = read_cards(rows)
    assert reading.problems == []
    return reading.cards


SAME_CARDS = {
    "no headings": BODY,
    "headings of one's own": "Question,Good,Bad,Worse\n" + BODY,
    "one heading": "Questions\n" + BODY,
    "one heading over the wrong choices": "Question,Answer,Wrong answers\n" + BODY,
    "another word for question": "Clue,Correct answer,Wrong 1,Wrong 2\n" + BODY,
    "spanish": "Pregunta,Respuesta correcta,Respuesta incorrecta 1,Incorrecta 2\n" + BODY,
    "title rows": "Questions\nSpring term,2027\n\n" + HEADED,
    "headings again": HEADED.replace("2 +", "Question,Right answer,Wrong,Wrong\n2 +"),
    "headings under a card": BODY.partition("\n")[0]
    + "\nAnswer,Question,Wrong,Wrong\n3,2 + 1?,1,2",
    "another order": "Wrong,Wrong,Answer,Question\nAlps,Gobi,Nile,River?\n1,2,3,2 + 1?",
    "other columns": "No.,Question,Right,Wrong,Wrong,Topic\n1,River?,Nile,Alps,Gobi,Maps\n"
    "2,2 + 1?,3,1,2,Sums\n3",
    "by letter": "Pregunta,A,B,C,Correcta\nRiver?,Alps,Nile,Gobi,B\n2 + 1?,1,2,3,c)",
    "by number": "Question,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)\n"
    "River?,Alps,Nile,Gobi,20,2\n2 + 1?,3,1,2,20,1",
    "spelt out": "Question,Option A,Option B,Option C,Answer\nRiver?,Alps,Nile,Gobi,Nile\n"
    "2 + 1?,3,1,2,3",
    "options that are all wrong": "Question,Right answer,Option 1,Option 2\n" + BODY,
    "a later sheet, away from the corner": workbook(
        [["Read me"]], [[], *(["", *row] for row in CELLS)]
    ),
}


@pytest.mark.parametrize("difference", SAME_CARDS)
def test_an_untidy_sheet_gives_the_same_cards(difference):
    assert cards(SAME_CARDS[difference]) == CARDS


@pytest.mark.parametrize("heading", ["Explicación", "¿Por qué?", "Razón", "Why"])
def test_a_reason_is_found_by_its_heading(heading):
    sheet = f"PREGUNTA;{heading};Respuesta correcta;Incorrecta\n¿Río?;Fluye.;Nilo;Alpes"
    assert cards(sheet) == [Card("¿Río?", ("Nilo", "Alpes"), "Fluye.")]


def test_a_card_made_of_heading_words_is_a_card():
    sheet = "2 + 2 = 4,Right,Wrong\nWhich comes first?,Question,Answer"
    assert [card.answer for card in cards(sheet)] == ["Right", "Question"]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Question,A,B,C,Answer\n1 + 1?,2,3,1,2", "not clear which choice"),
        ("Question,A,B,Answer\nRiver?,Nile,Alps,A\nHill?,Nile,Alps,C", "not clear which choice"),
        ("Question,A,B,Answer\nRiver?,Nile,Alps,C", "not clear which choice"),
        ("Question,A,B,Answer\nRiver?,Nile,Alps,A\nHill?,Nile,Alps,Alps", "not clear which choice"),
        (
            "Question,A,B,Answer\nRiver?,Nile,Alps,Nile\nHill?,Nile,Alps,Alp",
            "not clear which choice",
        ),
        ("Right answer,Wrong\nNile,Alps", "headed “Question”"),
        ("Question,Wrong,Wrong\nRiver?,Gobi,Alps", "headed “Right answer”"),
    ],
)
def test_the_right_answer_is_never_guessed(sheet, cause):
    with pytest.raises(Unreadable, match=cause):
        cards(sheet)
