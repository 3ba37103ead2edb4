"""A child's three ways in, derived from the site key so that a card can always be reprinted."""

import hmac
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import F
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sleepingqueens.accounts.models import Child, Site
from sleepingqueens.accounts.models.circles import CODE_ALPHABET
from sleepingqueens.classes import door
from sleepingqueens.classes.models import SignInCard
from sleepingqueens.database import writing

# Printed cards depend on this order.
PICTURES = {
    # Without a context this would replace Django's short name for Sunday.
    "sun": pgettext_lazy("picture", "Sun"),
    "moon": _("Moon"),
    "star": _("Star"),
    "heart": _("Heart"),
    "apple": _("Apple"),
    "tree": _("Tree"),
    "fish": _("Fish"),
    "house": _("House"),
    "boat": _("Boat"),
    "ball": _("Ball"),
    "key": _("Key"),
    "flower": _("Flower"),
}
PICTURES_TO_TAP = 3
HALF_CODE = 5


@dataclass(frozen=True)
class Secrets:
    pictures: tuple[str, ...]
    short_code: str
    token: str

    @property
    def named_pictures(self) -> list[tuple[str, str]]:
        return [(picture, str(PICTURES[picture])) for picture in self.pictures]

    @property
    def spaced_code(self) -> str:
        return f"{self.short_code[:HALF_CODE]} {self.short_code[HALF_CODE:]}"


def secrets_of(card: SignInCard, site: Site) -> Secrets:
    def digest(purpose: str) -> bytes:
        return site.digest(purpose, card.child_id, card.child.card_version)

    left, pictures = list(PICTURES), []
    number = int.from_bytes(digest("card pictures"))
    for _place in range(PICTURES_TO_TAP):
        number, index = divmod(number, len(left))
        pictures.append(left.pop(index))
    code = card.handle
    number = int.from_bytes(digest("card code"))
    for _place in range(HALF_CODE):
        number, index = divmod(number, len(CODE_ALPHABET))
        code += CODE_ALPHABET[index]
    return Secrets(tuple(pictures), code, f"{card.handle}.{digest('card token')[:16].hex()}")


def cards_of(children: Iterable[Child]) -> list[SignInCard]:
    """In the children's order. A child who has no card yet is given one."""
    ids = [child.pk for child in children]
    while True:
        found = {
            c.child_id: c for c in SignInCard.objects.filter(child__in=ids).select_related("child")
        }
        if len(found) == len(ids):
            return [found[each] for each in ids]
        with writing():
            alive = set(Child.objects.filter(pk__in=ids).values_list("pk", flat=True))
            ids = [each for each in ids if each in alive]
            new = [
                SignInCard(child_id=each, handle=_new_handle()) for each in ids if each not in found
            ]
            # A handle that is taken is drawn again on the next round.
            SignInCard.objects.bulk_create(new, ignore_conflicts=True)


def card_of(child: Child) -> SignInCard:
    return cards_of([child])[0]


def card_with_handle(handle: str) -> SignInCard | None:
    if not (handle.isascii() and handle.isalnum()):
        return None
    return SignInCard.objects.select_related("child").filter(handle=handle).first()


def revoke(child: Child) -> None:
    """Gives the child new pictures, code and QR, and signs them out everywhere."""
    with writing():
        for classroom in child.classrooms.order_by("pk"):
            door.send_away(classroom, child)
        Child.objects.filter(pk=child.pk).update(card_version=F("card_version") + 1)
        SignInCard.objects.filter(child=child).update(
            printed_address="", wrong_tries=0, wait_until=None
        )


def tidy_code(typed: str) -> str:
    """Ignores case, spaces and dashes."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    return "".join(letter for letter in plain if letter.isalnum())


def same_secret(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def _new_handle() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _place in range(HALF_CODE))
