"""Why a move was turned down. A refused move changes nothing."""

from enum import StrEnum


class Refusal(StrEnum):
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_DEFEND = "must_defend"
    MUST_WAKE = "must_wake"
    NOT_ATTACKED = "not_attacked"
    NO_WAKE_OWED = "no_wake_owed"
    CARD_NOT_HELD = "card_not_held"
    NO_DRAGON = "no_dragon"
    NO_WAND = "no_wand"
    NO_QUEEN_THERE = "no_queen_there"
    PLACE_NOT_EMPTY = "place_not_empty"
    NOT_AN_OPPONENTS_QUEEN = "not_an_opponents_queen"
    CAT_AND_DOG = "cat_and_dog"
    QUEEN_PROTECTED = "queen_protected"
    NO_CARDS = "no_cards"
    NOT_A_PAIR = "not_a_pair"
    NOT_A_GROUP = "not_a_group"
    SETS_OFF = "sets_off"
    RUNS_OFF = "runs_off"
    EQUATION_FALSE = "equation_false"
    EQUATION_NOT_IN_RULES = "equation_not_in_rules"
    EQUATION_UNREADABLE = "equation_unreadable"
