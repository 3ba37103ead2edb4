import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from lessons.decks import rows
from lessons.decks.cards import DeckCard
from lessons.decks.models import OwnDeck
from tests.cast import adult_client, child_client
from tests.lessons.rosters.files import workbook

RIVER = DeckCard("Which is a river?", ("Nile", "Alps"))
PLANET = DeckCard("Red, small and cold: which planet?", ("Mars", "Venus", "Earth"), "It is rusty.")


@pytest.fixture
def write(parent):
    def write(url=None, **fields):
        return adult_client(parent).post(url or reverse("deck_new"), {"title": "Quiz", **fields})

    return write


def listing(page):
    return page.context["form"]["listing"].value()


@pytest.mark.parametrize(
    "text",
    [
        "Which is a river? | Nile | Alps\n{} | Mars | Venus | Earth | | It is rusty.",
        "Which is a river?\tNile\tAlps\r\n{}\tMars\tVenus\tEarth\t\tIt is rusty.\r\n",
        "Which is a river? | Nile | Alps\n{}\tMars\tVenus\tEarth\t\tIt is rusty.",
        'Question,Right,Wrong,Wrong,Why\nWhich is a river?,Nile,Alps\n"{}",Mars,Venus,Earth,'
        "It is rusty.",
    ],
)
def test_a_pasted_list_is_saved(write, text):
    write(listing=text.format(PLANET.question), save="")
    assert OwnDeck.objects.get().cards == (RIVER, PLANET)


def test_a_typed_question_joins_the_list_and_the_preview_saves_nothing(write):
    page = write(
        listing="Which is a river? | Nile | Alps",
        question=PLANET.question,
        answer="Mars",
        wrong_1="Venus",
        wrong_3="Earth",
        reason=PLANET.reason,
    )
    assert "Preview: 2 questions" in page.text
    assert not OwnDeck.objects.exists()

    write(listing=listing(page), save="")

    assert OwnDeck.objects.get().cards == (RIVER, PLANET)


def test_an_uploaded_workbook_is_previewed_before_it_is_saved(write):
    data = workbook(
        [["Question", "Answer", "Wrong", "Reason"], ["Legs on a crab?", 10, 6, "Count."]]
    )

    page = write(file=SimpleUploadedFile("quiz.xlsx", data), save="")
    assert not OwnDeck.objects.exists()
    write(listing=listing(page), save="")

    assert OwnDeck.objects.get().cards == (DeckCard("Legs on a crab?", ("10", "6"), "Count."),)


def test_a_sheet_in_its_own_order_is_shown_in_ours_with_its_row_numbers(write):
    sheet = "Quiz\nTopic,Wrong,Question,Answer\nMaps,Alps,Which is a river?,Nile\nMaps,a,B?,"

    page = write(listing=sheet, question="C?", answer="c", wrong_1="d")

    assert "These columns are left out: Topic." in page.text
    assert listing(page) == "\n\nWhich is a river? | Nile | Alps\nB? |  | a\nC? | c | d"
    for shown in page, write(listing=listing(page)):
        assert list(shown.context["form"].non_field_errors()) == [
            "Row 4: There is no right answer."
        ]


def test_bad_rows_are_reported_by_number_and_nothing_is_half_saved(write):
    lines = [
        "A?,a,b",
        "",
        ",a,b",
        "C?,,b",
        "D?,a",
        "E?,a,a",
        "F?,a,b,c,d,why,e",
        "G" * 201 + ",a,b",
    ]

    page = write(file=SimpleUploadedFile("quiz.csv", "\n".join(lines).encode()), save="")
    again = write(listing=listing(page), save="")

    for problem in (
        "Row 3: There is no question.",
        "Row 4: There is no right answer.",
        "Row 5: There is only one choice.",
        "Row 6: Two choices are the same.",
        "Row 7: There are more than three",
        "Row 8: Keep the question",
    ):
        assert problem in page.text
        assert problem in again.text
    assert not OwnDeck.objects.exists()


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({}, "Add at least one question."),
        ({"listing": "Quiz\nA? | a | b"}, "Row 1: There are no choices. If this is a title"),
        ({"listing": "Question | A | B\nA? | a | b"}, "No column is headed “Right answer”"),
        ({"listing": "A? | a | b\n" * 501}, "at most 500"),
        ({"listing": "A? | a | b", "title": ""}, "required"),
        ({"listing": "A? | a | b\x00"}, "Null characters"),
        ({"file": SimpleUploadedFile("quiz.pdf", b"%PDF-1.7")}, "That is a document"),
    ],
)
def test_what_is_no_deck_gets_a_clear_error(write, fields, error):
    assert error in write(save="", **fields).text
    assert not OwnDeck.objects.exists()


def test_awkward_text_survives_editing():
    cards = [
        DeckCard('"Cat" or 5" | dog, then?', ("=1+1", "a;b", "<b>"), 'Say "hi".'),
        DeckCard("Question", ("yes", "no")),
    ]
    text = rows.text_of(map(rows.row_of, cards))
    assert rows.read_cards(rows.rows_of_text(text)).cards == cards


def test_a_bad_edit_leaves_the_deck_as_it_was(write, parent):
    deck = OwnDeck.objects.create(author=parent, title="Rivers", cards=(RIVER,))
    write(reverse("deck", args=[deck.pk]), listing="A? | a | b\nB? | a", save="")
    assert OwnDeck.objects.get().cards == (RIVER,)


def test_a_deck_cannot_be_given_to_somebody_elses_class(teacher, classroom, other_teacher):
    fields = {"title": "Quiz", "listing": "A? | a | b", "classrooms": classroom.pk, "save": ""}
    for adult in other_teacher, teacher:
        adult_client(adult).post(reverse("deck_new"), fields)
    assert [deck.author for deck in classroom.decks.all()] == [teacher]


@pytest.mark.parametrize("route", ["deck", "deck_delete"])
def test_only_its_author_reaches_a_deck(parent, other_parent, child, route):
    deck = OwnDeck.objects.create(author=parent, title="Rivers", cards=(RIVER,), for_family=True)
    url = reverse(route, args=[deck.pk])
    assert adult_client(other_parent).post(url).status_code == 404
    assert "Rivers" not in adult_client(other_parent).get(reverse("decks")).text
    assert child_client(child).get(url).status_code == 302
    assert "Rivers" in adult_client(parent).get(url).text


def test_a_file_that_is_not_unicode_is_said_to_be_and_its_encoding_can_be_named(write):
    data = "Capital of Poland once?,Kraków,Łódź\r\n".encode("cp1250")

    assert "is not Unicode" in write(file=SimpleUploadedFile("quiz.csv", data)).text
    page = write(file=SimpleUploadedFile("quiz.csv", data), encoding="cp1250")

    assert "is not Unicode" not in page.text
    assert listing(page) == "Capital of Poland once? | Kraków | Łódź"


def test_saving_at_once_still_says_which_columns_were_left_out(write):
    saved = write(listing="Question | Answer | Silly | Topic\nA? | a | b | Maps", save="")
    assert "left out: Topic." in saved.client.get(saved.url).text
