"""Words for the queens, cards and refusals of Sleeping Queens."""

from django.utils.translation import gettext_lazy as _

from games.queens.cards import Kind
from games.queens.queens import Queen
from games.queens.refusals import Refusal

_QUEEN_NAMES = {
    Queen.CAKE: _("Cake Queen"),
    Queen.RAINBOW: _("Rainbow Queen"),
    Queen.ROSE: _("Rose Queen"),
    Queen.STARFISH: _("Starfish Queen"),
    Queen.LADYBUG: _("Ladybug Queen"),
    Queen.MOON: _("Moon Queen"),
    Queen.PEACOCK: _("Peacock Queen"),
    Queen.SUNFLOWER: _("Sunflower Queen"),
    Queen.CAT: _("Cat Queen"),
    Queen.DOG: _("Dog Queen"),
    Queen.PANCAKE: _("Pancake Queen"),
    Queen.HEART: _("Heart Queen"),
    Queen.ICE_CREAM: _("Ice Cream Queen"),
    Queen.BUTTERFLY: _("Butterfly Queen"),
    Queen.STRAWBERRY: _("Strawberry Queen"),
    Queen.BOOK: _("Book Queen"),
}

_CARD_NAMES = {
    Kind.KING: _("King"),
    Kind.JESTER: _("Jester"),
    Kind.KNIGHT: _("Knight"),
    Kind.POTION: _("Potion"),
    Kind.WAND: _("Wand"),
    Kind.DRAGON: _("Dragon"),
    Kind.NUMBER: _("Number"),
}

_CARD_HELP = {
    Kind.KING: _("Wakes a queen"),
    Kind.JESTER: _("Brings a surprise"),
    Kind.KNIGHT: _("Takes a queen"),
    Kind.POTION: _("Brings sleep"),
    Kind.WAND: _("Stops a potion"),
    Kind.DRAGON: _("Stops a knight"),
    Kind.NUMBER: _("Makes pairs and equations"),
}

_REFUSALS = {
    Refusal.GAME_OVER: _("This game has finished."),
    Refusal.NOT_YOUR_TURN: _("It is not your turn yet."),
    Refusal.MUST_DEFEND: _("First choose what happens to your queen."),
    Refusal.MUST_WAKE: _("First pick a queen to wake."),
    Refusal.NOT_ATTACKED: _("Your queens are safe just now."),
    Refusal.NO_WAKE_OWED: _("You need a king to wake a queen."),
    Refusal.CARD_NOT_HELD: _("Use the cards in your hand."),
    Refusal.NO_DRAGON: _("You need a dragon to stop a knight."),
    Refusal.NO_WAND: _("You need a wand to stop a potion."),
    Refusal.NO_QUEEN_THERE: _("No queen is sleeping there. Pick another place."),
    Refusal.PLACE_NOT_EMPTY: _("Pick an empty place for her to sleep."),
    Refusal.NOT_AN_OPPONENTS_QUEEN: _("Pick a queen that another player has."),
    Refusal.CAT_AND_DOG: _("The Cat Queen and the Dog Queen squabble, so you cannot have both."),
    Refusal.QUEEN_PROTECTED: _("The Strawberry Queen is safe from knights and potions."),
    Refusal.NO_LANTERN: _("There are no lanterns in this game."),
    Refusal.ONE_PEEK_A_TURN: _("One peek a turn! Now play a card."),
    Refusal.SEEN_ALREADY: _("You can see her already. Pick another queen."),
    Refusal.NO_CARDS: _("Pick a card first."),
    Refusal.NOT_A_PAIR: _("A pair is two numbers that are the same."),
    Refusal.NOT_A_GROUP: _("Those cards do not go together. Try a pair or an equation."),
    Refusal.SETS_OFF: _("They match! But today you can play only two of them, as a pair."),
    Refusal.RUNS_OFF: _("They are in a row! But runs are not in today’s rules."),
    Refusal.EQUATION_FALSE: _("Not quite. It is still your turn, so try again!"),
    Refusal.EQUATION_NOT_IN_RULES: _("That is true! But it is not in today’s rules."),
    Refusal.EQUATION_UNREADABLE: _("Keep going! That equation is not finished yet."),
}


def queen_name(queen: Queen) -> str:
    return str(_QUEEN_NAMES[queen])


def card_name(kind: Kind) -> str:
    return str(_CARD_NAMES[kind])


def card_help(kind: Kind) -> str:
    return str(_CARD_HELP[kind])


def refusal_text(refusal: Refusal) -> str:
    return str(_REFUSALS[refusal])
