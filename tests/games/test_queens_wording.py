import pytest

from games.queens.cards import Kind
from games.queens.queens import Queen
from games.queens.refusals import Refusal
from games.queens_table.wording import card_help, card_name, queen_name, refusal_text


@pytest.mark.parametrize(
    ("words", "codes"),
    [(queen_name, Queen), (card_name, Kind), (card_help, Kind), (refusal_text, Refusal)],
)
def test_every_code_has_words_of_its_own(words, codes):
    assert len({words(code) for code in codes}) == len(codes)
