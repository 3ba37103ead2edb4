import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.decks.cards import DeckCard
from lessons.decks.columns import in_order
from lessons.decks.rows import read_cards, rows_of_cards, rows_of_text, sheet_of_file, text_of
from lessons.rosters.limits import Unreadable
from tests.lessons.rosters.files import workbook

CARDS = [DeckCard("River?", ("Nile", "Alps", "Gobi")), DeckCard("2 + 1?", ("3", "1", "2"))]
BODY = "River?,Nile,Alps,Gobi\n2 + 1?,3,1,2"
HEADED = "Question,Right answer,Wrong,Wrong\n" + BODY
CELLS = [line.split(",") for line in HEADED.splitlines()]


def cards(data):
    sheet = sheet_of_file(data.encode() if isinstance(data, str) else data, "deck.csv")
    rows, _left_out = in_order(sheet.rows)
    reading = read_cards(rows)
    assert reading.problems == []
    return reading.cards


SAME_CARDS = {
    "no headings": BODY,
    "headings of one's own": "Question,Good,Bad,Worse\n" + BODY,
    "headings of one's own under a title": "Spring quiz\nQuestion,Good,Bad,Worse\n" + BODY,
    "only the wrong choices named": "Riddle,Meaning,Wrong 1,Wrong 2\n" + BODY,
    "only the wrong choices named, alike": "Riddle,Meaning,Wrong,Wrong\n" + BODY,
    "initials": "Q,A,Wrong,Wrong\n" + BODY,
    "two headings": "Question,Answer\n" + BODY,
    "own headings again": "Question,Good,Bad,Worse\n"
    + BODY.replace("2 +", "Question,Good,Bad,Worse\n2 +"),
    "a topic": "Question,Answer,Silly,Sillier,Topic\n" + BODY.replace("\n", ",Maps\n") + ",Sums",
    "numbered others": "Question,Answer,Other 1,Other 2,Strand\n" + BODY + ",Sums",
    "every cell quoted, with tabs": "\n".join('"' + '"\t"'.join(row) + '"' for row in CELLS),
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
    assert cards(sheet) == [DeckCard("¿Río?", ("Nilo", "Alpes"), "Fluye.")]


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
        ("Answer,Other 1,Other 2\nNile,Alps,Gobi", "headed “Question”"),
        ("Right answer,Wrong\nNile,Alps", "headed “Question”"),
        ("Question,Wrong,Wrong\nRiver?,Gobi,Alps", "headed “Right answer”"),
    ],
)
def test_the_right_answer_is_never_guessed(sheet, cause):
    with pytest.raises(Unreadable, match=cause):
        cards(sheet)


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    "line",
    [
        "question | pregunta | respuesta",
        "respuesta | answer | question",
        "A query is a | question | answer",
        "Q | queen | king",
        "malo | bad | wrong",
    ],
)
def test_a_word_card_is_not_taken_for_headings(line, place):
    lines = ["sol | sun | moon", "mar | sea | sky"]
    lines.insert(place, line)
    assert [card.question for card in cards("\n".join(lines))] == [
        each.partition(" |")[0] for each in lines
    ]


@pytest.mark.parametrize("separator", [" | ", "|", "\t"])
def test_typed_speech_marks_are_kept(separator):
    rows = [
        ['"Gato" means?', '"Cat"', 'A "dog"'],
        ["Which is right?", '"Run," said Al.', '"Run, said Al.', '"Run" "now"'],
        ['"Sí" or "no"', "yes", '12"'],
    ]
    assert rows_of_text("\n".join(map(separator.join, rows))) == rows


def test_a_csv_file_keeps_speech_marks_whether_or_not_they_are_escaped():
    sheet = '"Gato" means?,"""Cat""","Dog, big"'
    assert cards(sheet) == [DeckCard('"Gato" means?', ('"Cat"', "Dog, big"))]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "rows",
    [
        [["¿Qué baña el Miño?", "Ourense", "Cádiz"]],
        [["Double £4?", "£8", "£6"], ["6 × 9", "54", "56"]],
        [["½ + ¼", "¾", "½"], ["12 ÷ 4", "3", "4"], ["4²", "16", "8"], ["Freezes at", "0°", "9°"]],
    ],
)
def test_signs_and_accents_are_read_as_excel_saved_them(rows, encoding):
    data = "".join(",".join(row) + "\r\n" for row in rows).encode(encoding)
    sheet = sheet_of_file(data, "deck.csv")
    assert (sheet.rows, sheet.guessed_encoding) == (rows, encoding == "cp1252")


CELL = st.lists(st.sampled_from(['"', "|", ",", " ", "x", "Question"]), min_size=1, max_size=5)
CELL = CELL.map(lambda pieces: " ".join("".join(pieces).split())).filter(bool)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.lists(CELL, min_size=3, max_size=4, unique=True), min_size=1, max_size=3))
def test_a_saved_deck_opens_for_editing_as_the_same_cards(rows):
    deck = [DeckCard(question, tuple(choices), "So.") for question, *choices in rows]
    assert read_cards(in_order(rows_of_text(text_of(rows_of_cards(deck))))[0]).cards == deck
