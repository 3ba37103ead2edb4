"""What each legal move does."""

from games.queens import dealer, events, moves
from games.queens.cards import DEFENCE_AGAINST, Kind
from games.queens.draft import Draft
from games.queens.queens import Queen, quarrels_with
from games.queens.state import Attack, OwedWake, WakeReason
from games.queens.winning import find_win, leaders
from lessons.maths.equations import Equation


def perform(draft: Draft, seat: int, move: moves.Move) -> None:
    match move:
        case moves.Peek(place):
            _peek(draft, seat, place)
        case moves.King(place):
            _play(draft, seat, Kind.KING)
            _wake(draft, seat, place)
        case moves.Wake(place):
            _wake(draft, seat, place)
        case moves.Knight(queen):
            _attack(draft, seat, Kind.KNIGHT, queen, None)
        case moves.Potion(queen, place):
            _attack(draft, seat, Kind.POTION, queen, place)
        case moves.Defend(block):
            _defend(draft, block=block)
        case moves.Jester():
            _jester(draft, seat)
        case moves.Discard(codes):
            draft.events.append(events.Discarded(seat, draft.discard(seat, codes)))
            _end_turn(draft)
        case moves.PlayEquation(tokens):
            equation = Equation(tokens)
            cards = draft.discard(seat, map(str, equation.cards))
            draft.events.append(events.EquationPlayed(seat, equation, cards))
            _end_turn(draft)


def end_on_time(draft: Draft) -> None:
    """An attack still unanswered, or a wake still owed, comes to nothing."""
    draft.attack = draft.wake = None
    draft.winners = leaders(draft.queens, draft.before.rules.goal(draft.players))
    draft.events.append(events.Won(draft.winners, events.WinReason.TIME))


def _play(draft: Draft, seat: int, kind: Kind) -> None:
    (card,) = draft.discard(seat, [kind])
    draft.events.append(events.Played(seat, card))


def _peek(draft: Draft, seat: int, place: int) -> None:
    queen = draft.places[place]
    assert queen is not None
    draft.has_peeked = True
    draft.events.append(events.Peeked(seat, place, queen))


def _wake(draft: Draft, seat: int, place: int) -> None:
    queen = draft.places[place]
    assert queen is not None
    draft.wake = None
    if quarrels_with(queen, draft.queens[seat]):
        draft.events.append(events.WentBack(seat, place, queen))
    else:
        draft.places[place] = None
        draft.queens[seat].append(queen)
        draft.events.append(events.Woke(seat, place, queen))
    if _declare_win(draft):
        return
    if queen is Queen.ROSE:
        _owe_wake(draft, seat, WakeReason.ROSE)
    else:
        _end_turn(draft)


def _owe_wake(draft: Draft, seat: int, reason: WakeReason) -> None:
    # Somebody is always asleep here, because waking the last queen ends the game.
    draft.wake = OwedWake(seat, reason)
    draft.events.append(events.WakeEarned(seat, reason))


def _attack(draft: Draft, seat: int, kind: Kind, queen: Queen, place: int | None) -> None:
    _play(draft, seat, kind)
    defender = next(owner for owner, queens in enumerate(draft.queens) if queen in queens)
    # The defender is always asked: a pause only when they can block would give their hand away.
    draft.attack = Attack(seat, defender, kind, queen, place)
    draft.events.append(events.Attacked(seat, defender, kind, queen))


def _defend(draft: Draft, *, block: bool) -> None:
    attack, draft.attack = draft.attack, None
    assert attack is not None
    attacker, defender, queen = attack.attacker, attack.defender, attack.queen
    if block:
        (card,) = draft.discard(defender, [DEFENCE_AGAINST[attack.kind]])
        draft.events.append(events.Blocked(defender, attacker, card, queen))
    elif attack.place is None:
        draft.queens[defender].remove(queen)
        draft.queens[attacker].append(queen)
        draft.events.append(events.Stole(attacker, defender, queen))
    else:
        draft.queens[defender].remove(queen)
        draft.places[attack.place] = queen
        draft.events.append(events.PutToSleep(attacker, defender, queen, attack.place))
    if not _declare_win(draft):
        _end_turn(draft)


def _jester(draft: Draft, seat: int) -> None:
    _play(draft, seat, Kind.JESTER)
    card = dealer.take_top(draft)
    if card.kind is Kind.NUMBER:
        counted_to = (seat + card.printed - 1) % draft.players
        draft.discards.append(card)
        draft.events.append(events.JesterTurned(seat, card, counted_to))
        _owe_wake(draft, counted_to, WakeReason.JESTER)
    else:
        # The card takes the jester's place in the hand, and the turn goes on.
        draft.going_again = True
        draft.events.append(events.JesterTurned(seat, dealer.give(draft, seat, card), None))


def _declare_win(draft: Draft) -> bool:
    goal = draft.before.rules.goal(draft.players)
    won = find_win(draft.queens, goal, all_awake=not any(draft.places))
    if won:
        draft.winners = won.seats
        draft.events.append(won)
    return won is not None


def _end_turn(draft: Draft) -> None:
    draft.going_again = draft.has_peeked = False
    if draft.last_round and draft.turn == draft.before.dealer:
        end_on_time(draft)
        return
    dealer.refill(draft)
    draft.turn = (draft.turn + 1) % draft.players
    draft.events.append(events.TurnBegan(draft.turn))
