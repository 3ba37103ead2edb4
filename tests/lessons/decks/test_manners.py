from itertools import combinations
from re import findall

from lessons.decks import manners
from lessons.decks.manners import NEIGHBOURHOODS, Topic, cards_of, gem_of, translated

CARDS = [card for topic in Topic for card in cards_of(topic)]


def test_the_decks_have_their_sizes():
    assert [len(cards_of(topic)) for topic in Topic] == [35] * 9 + [53]
    assert len({gem_of(each) for each in NEIGHBOURHOODS}) == 8


def test_no_question_repeats_even_nearly():
    words = {card.key: set(findall(r"\w+", card.question.lower())) for card in CARDS}
    alike = [
        (a, b)
        for a, b in combinations(words, 2)
        if len(words[a] & words[b]) > 0.75 * len(words[a] | words[b])
    ]
    assert alike == []


def test_every_card_has_three_short_choices_and_a_reason_of_its_own():
    for card in CARDS:
        assert len(set(card.choices)) == 3, card
        assert all(0 < len(choice) <= 45 for choice in card.choices), card
        assert card.question.endswith("?"), card
        assert card.reason.endswith("."), card
    assert len({card.reason for card in CARDS}) == len(CARDS)


def test_length_does_not_give_the_right_choice_away():
    for extreme in (max, min):
        tells = sum(len(card.answer) == extreme(map(len, card.choices)) for card in CARDS)
        assert 0.2 <= tells / len(CARDS) <= 0.45


def test_a_translation_is_a_folder_and_what_it_lacks_stays_english(tmp_path, monkeypatch):
    (tmp_path / "en").symlink_to(manners.FOLDER / "en")
    (tmp_path / "zz").mkdir()
    (tmp_path / "zz" / "home.txt").write_text("Toc? | Oui | Non | Bof | Voilà.", encoding="utf-8")
    monkeypatch.setattr(manners, "FOLDER", tmp_path)
    home, school = cards_of(Topic.HOME)[0], cards_of(Topic.SCHOOL)[0]
    assert translated(home, "zz-fr").choices == ("Oui", "Non", "Bof")
    assert translated(school, "zz-fr") == school
