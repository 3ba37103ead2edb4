"""From chosen players to a game, or to a table that waits for more."""

from django.http import HttpRequest

from games.house_rules.houses import Circle
from games.lobby import open_tables
from games.lobby.deals import deal
from games.lobby.models import Place
from games.lobby.party import ADULT, OPEN, Party, Player
from games.models import Who
from games.tables.guests import allow_guest_game
from games.tables.kinds import AnyKind
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.views.play import hand_over_to
from sleepingqueens.accounts.visitor import device_key


def seat_players(
    request: HttpRequest,
    party: Party,
    kind: AnyKind,
    rules: object,
    players: list[Player],
    circle: Circle | None = None,
) -> str:
    """The address of the game or its waiting room. `circle` may take the open seats."""
    children = [player.child for player in players if player.child]
    adult = party.adult
    if not children and not any(player.key in (ADULT, OPEN) for player in players):
        allow_guest_game(request)
    if adult and children:
        # The adult plays on as a guest, so that their account is not left in a child's hands.
        hand_over_to(request, children)
        adult = None
    # A seat without a device follows whoever is playing, here or on another device.
    follows = [player.child for player in players if player.is_here] == party.playing[:1]
    device = "" if follows else device_key(request.session)
    places = [
        _place(number, player, adult, device)
        for number, player in enumerate(players)
        if player.key != OPEN
    ]
    if len(places) == len(players):
        return deal(kind, rules, places, party.classroom).get_absolute_url()
    host = adult or party.child or children[0]
    assert circle is not None
    return open_tables.open_table(
        kind, rules, places, len(players), circle, host
    ).get_absolute_url()


def _place(number: int, player: Player, adult: Adult | None, device: str) -> Place:
    if player.child:
        return Place(number=number, occupant=Who.CHILD, child=player.child, device=device)
    if player.bot:
        return Place(number=number, occupant=Who.BOT, bot=player.bot)
    if player.key == ADULT and adult:
        return Place(number=number, occupant=Who.ADULT, adult=adult)
    return Place(number=number, occupant=Who.GUEST, device=device)
