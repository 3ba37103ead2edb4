from html import escape

from games.teaparty.board import PATH
from games.teaparty.moves import Choose, Draw
from games.teaparty.rules import Deck
from lessons.decks.manners import translated
from tests.games.tables.staging import put, send, state_of
from tests.games.teaparty.positions import position
from tests.games.teaparty_table.staging import HOME


def answers(room, child, tablet, choice):
    """The child lands on the first neighbourhood and chooses. Choice 0 is the right one."""
    game = room.table(child).game
    put(game, position(HOME - 1, PATH[HOME].colour or "green", deck=Deck.MANNERS, others=(1,)))
    send(tablet, game, Draw())
    asking = state_of(game).asking
    send(tablet, game, Choose(asking.order.index(choice)))
    return asking.card


def test_a_manners_session_ends_with_the_questions_to_talk_over(room):
    (tablet,) = room.play(1, rule_set="teaparty:manners", table_size=2)
    ada = room.children[0]
    answers(room, ada, tablet, 0)
    answers(room, ada, tablet, 0)
    missed = answers(room, ada, tablet, 1)
    assert "<b>2</b> right answers together" in room.teacher.get(room.url("projector")).text

    page = room.control("end")

    summary = page.context["summary"]
    (row,) = summary.talk_over
    assert (row.question, row.misses) == (missed.question, 1)
    assert [each.child for each in row.children] == [ada]
    assert escape(missed.answer) in page.text
    assert row.commonest == missed.choices[1]
    assert [topic[1:] for topic in summary.topics] == [(2, 3)]
    assert (summary.total.right, summary.total.first_tries) == (2, 3)
    assert "Facts to reteach" not in page.text
    assert "2 right answers" in tablet.get(room.url("wait")).text


def test_a_pupils_page_and_the_summary_show_their_answers_in_the_teachers_language(room, teacher):
    (tablet,) = room.play(1, rule_set="teaparty:manners", table_size=2)
    ada = room.children[0]
    right, missed = (translated(answers(room, ada, tablet, choice), "es") for choice in (0, 1))
    teacher.language = "es"
    teacher.save()
    spanish = {"HTTP_ACCEPT_LANGUAGE": "es"}

    page = room.teacher.get(room.url("child", ada.pk), **spanish).text
    room.control("end")
    summary = room.teacher.get(room.url("summary"), **spanish).text

    assert escape(right.answer) in page
    for words in (missed.question, missed.choices[1], missed.answer):
        assert escape(words) in page
        assert escape(words) in summary
    assert 'name="operation"' not in page
