from html import escape

from games.teaparty.board import PATH
from games.teaparty.moves import Choose, Draw
from games.teaparty.rules import Deck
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

    (row,) = page.context["talk_over"]
    assert (row.question, row.children, row.misses) == (missed.question, [ada], 1)
    assert escape(missed.answer) in page.text
    assert row.commonest == missed.choices[1]
    assert [topic[1:] for topic in page.context["topics"]] == [(2, 3)]
    assert (page.context["right"], page.context["first_tries"]) == (2, 3)
    assert "Facts to reteach" not in page.text
    assert "2 right answers" in tablet.get(room.url("wait")).text
