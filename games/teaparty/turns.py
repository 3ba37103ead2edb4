"""How a turn unfolds: drawing, moving, landing and answering."""

from typing import Any

from msgspec.structs import replace

from games.teaparty import board, events, piles
from games.teaparty.board import PATH, Colour, Feature
from games.teaparty.events import Event, Way
from games.teaparty.state import Asking, Invitation, Player, State
from lessons.decks.manners import NEIGHBOURHOODS, Topic


class Turn:
    """Works one move through, collecting its events."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    def seat(self) -> int:
        return self.state.turn

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    def finish(self) -> tuple[State, tuple[Event, ...]]:
        return self.state, tuple(self.events)

    def draw(self) -> None:
        if not self.state.pile:
            shuffles = self.state.shuffles + 1
            self._set(pile=piles.invitations(self.state.seed, shuffles), shuffles=shuffles)
            self.events.append(events.Reshuffled())
        card = self.state.pile[0]
        self._set(pile=self.state.pile[1:], last_drawn=card)
        self.events.append(events.Drew(self.seat, card))
        if card is not Invitation.FAIRY:
            self._move(board.next_of_colour(self.player.place, Colour(card)), Way.WALK)
            self._land()
        elif (fairy := board.next_fairy(self.player.place)) is not None:
            self._set(flying_to=fairy)
            self._fly(fairy)
        else:
            self._take_fairy()
            self._end_turn()

    def choose(self, asking: Asking, place: int) -> None:
        """The question stays up, with its reason, until the player carries on."""
        self._set(asking=replace(asking, chosen=place))
        self.tell_answer(asking, asking.is_right(place))

    def tell_answer(self, asking: Asking, right: bool) -> None:
        told = events.Answered(self.seat, asking.topic, right, asking.gentle, asking.card)
        self.events.append(told)

    def settle(self, asking: Asking, right: bool) -> None:
        self._set(asking=None)
        if asking.topic in NEIGHBOURHOODS:
            self._leave_or_stay(asking.topic, right or asking.gentle)
            return
        if asking.topic is Topic.TEA_PARTY and right and not asking.gentle:
            self._take_teacup()
        self._end_turn()

    def end_game(self) -> None:
        """If nobody has arrived, most neighbourhood charms win, and then furthest along."""
        if not self.state.winners:
            standings = [(len(each.charms), each.place) for each in self.state.players]
            self._win(*(seat for seat, each in enumerate(standings) if each == max(standings)))
        self._set(over=True, asking=None, flying_to=None)
        self.events.append(events.Ended())

    def _land(self) -> None:
        match PATH[self.player.place].feature:
            case Feature.RAINBOW:
                self._ask_neighbourhood()
            case Feature.TEACUP:
                if self.state.seats[self.seat].free_teacups:
                    self._take_teacup()
                self._ask(Topic.TEA_PARTY)
            case Feature.MUD:
                self._ask(Topic.FAUX_PAS)
            case feature:
                if feature is Feature.FAIRY:
                    self._take_fairy()
                elif feature is Feature.SLOPE:
                    self._move(board.SLOPES[self.player.place], Way.SLIDE)
                elif feature is Feature.GATE:
                    self._arrive()
                self._end_turn()

    def _fly(self, fairy: int) -> None:
        stop = min(fairy, board.next_rainbow(self.player.place))
        self._move(stop, Way.FLY)
        if stop == fairy:
            self._end_turn()
        else:
            self._ask_neighbourhood()

    def _leave_or_stay(self, neighbourhood: Topic, earned: bool) -> None:
        others = tuple(seat for seat in self.state.waiting if seat != self.seat)
        self._set(waiting=others if earned else (*others, self.seat))
        if not earned:
            self.events.append(events.Stayed(self.seat))
            self._end_turn()
            return
        if neighbourhood not in self.player.charms:
            self._set_player(charms=(*self.player.charms, neighbourhood))
            self.events.append(events.Charmed(self.seat, neighbourhood))
        if self.state.flying_to is not None:
            self._fly(self.state.flying_to)

    def _arrive(self) -> None:
        self._set(arrived=(*self.state.arrived, self.seat))
        self.events.append(events.Arrived(self.seat))
        if not self.state.winners:
            self._win(self.seat)

    def _end_turn(self) -> None:
        self._set(flying_to=None)
        order = self.state.order
        after = order.index(self.seat) + 1
        to_come = order[after:] if self.state.last_round else order[after:] + order[:after]
        seat = next((each for each in to_come if each not in self.state.arrived), None)
        if seat is None:
            self.end_game()
            return
        self._set(turn=seat)
        self.events.append(events.TurnBegan(seat))
        if seat in self.state.waiting:
            self._ask_neighbourhood()

    def _ask_neighbourhood(self) -> None:
        self._ask(NEIGHBOURHOODS[(self.player.place - 1) // board.ROW_LENGTH])

    def _ask(self, topic: Topic) -> None:
        asking = piles.next_question(self.state, topic)
        asked = self.state.asked
        if not asking.gem:
            asked = asked | {topic: asked.get(topic, 0) + 1}
        self._set(asking=asking, asked=asked)
        self.events.append(events.Asked(self.seat, topic, asking.gem))

    def _move(self, end: int, way: Way) -> None:
        self.events.append(events.Moved(self.seat, self.player.place, end, way))
        self._set_player(place=end)

    def _take_teacup(self) -> None:
        self._set_player(teacups=self.player.teacups + 1)
        self.events.append(events.TookTeacup(self.seat))

    def _take_fairy(self) -> None:
        self._set_player(fairies=self.player.fairies + 1)
        self.events.append(events.TookFairy(self.seat))

    def _win(self, *seats: int) -> None:
        self._set(winners=seats)
        self.events.append(events.Won(seats))

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def _set_player(self, **changes: Any) -> None:
        players = list(self.state.players)
        players[self.seat] = replace(self.player, **changes)
        self._set(players=tuple(players))
